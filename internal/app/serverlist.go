package app

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"lintel/internal/app/ui"
	"lintel/internal/base/text"
	"lintel/internal/net"
)

// showServerList asks for the account that the list server wants. Nothing is contacted until the player says so.
func (a *App) showServerList() {
	m := a.push("Server list")
	account := &ui.Field{Label: "Account"}
	password := &ui.Field{Label: "Password", Masked: true}
	if len(a.settings.Servers) > 0 {
		account.Set(a.settings.Servers[0].Account)
		m.Focus(password)
	}
	problem, fail := errorLabel()
	fetch := func() { a.fetchList(account.Text(), password.Text(), fail) }
	m.Submit = func() {
		if m.Focused() == ui.Control(account) && password.Text() == "" {
			m.Focus(password)
		} else {
			fetch()
		}
	}
	m.Add(hint("The list comes from " + text.Line(a.settings.ListServer) + ", which asks for your account."))
	m.Add(problem)
	m.Add(account)
	m.Add(password)
	if !a.settings.ToldOfPlainPasswords {
		m.Add(&ui.Label{Text: plainPasswordWarning, Font: ui.Small, Colour: ui.Accent})
	}
	m.Add(primary("Fetch the list", fetch), button("Back", a.pop))
}

func (a *App) fetchList(account, password string, fail func(error)) {
	address, err := net.ParseAddress(a.settings.ListServer, net.DefaultListPort)
	if err != nil {
		fail(fmt.Errorf("the list server's address in the settings is wrong: %w", err))
		return
	}
	account = strings.TrimSpace(account)
	waiting := a.push("Server list")
	waiting.Add(&ui.Label{Text: "Asking " + address + "…", Colour: ui.Ink})
	waiting.Add(button("Cancel", a.pop))
	ctx, cancel := context.WithCancel(a.ctx)
	waiting.closed = cancel
	a.inBackground(func() func() {
		list, err := net.FetchList(ctx, a.config.Platform.Dial, address, account, password)
		return func() {
			if a.top() != waiting {
				return
			}
			a.pop()
			if err != nil {
				fail(err)
				return
			}
			a.showListings(list, account, password)
		}
	})
}

func (a *App) showListings(list []net.Listing, account, password string) {
	m := a.push("Server list")
	search := &ui.Field{Hint: "Search names and descriptions"}
	byName := false
	order := ui.Either("Sort by", "Players", "Name", func() bool { return byName }, func(chosen bool) {
		byName = chosen
		search.Changed()
	})
	heading := []ui.Row{{search}, {order, button("Back", a.pop)}}
	showHidden := false
	if slices.ContainsFunc(list, func(l net.Listing) bool { return l.Hidden }) {
		heading = append(heading, ui.Row{ui.Switch("Show hidden servers", func() bool { return showHidden }, func(on bool) {
			showHidden = on
			search.Changed()
		})})
	}
	search.Changed = func() {
		query := strings.ToLower(strings.TrimSpace(search.Text()))
		shown := slices.DeleteFunc(slices.Clone(list), func(l net.Listing) bool {
			matches := strings.Contains(strings.ToLower(l.Name+"\n"+l.Description), query)
			return !matches || l.Hidden && !showHidden
		})
		if byName {
			slices.SortStableFunc(shown, func(a, b net.Listing) int {
				return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
			})
		}
		count := hint(fmt.Sprintf("%d of %s", len(shown), text.Count(len(list), "server")))
		m.Rows = append(slices.Clone(heading), ui.Row{count})
		for _, listing := range shown {
			m.Add(&ui.Button{
				Label:  listing.Name,
				Note:   text.Count(listing.Players, "player"),
				Detail: cmp.Or(listing.Description, listing.Address),
				Press: func() {
					server := a.settings.Server(listing.Address)
					server.Name = listing.Name
					server.Account = account
					a.showConnect(server).password.Set(password)
				},
			})
		}
	}
	m.Submit = func() {
		firstListingRow := len(heading) + 1
		if first, ok := m.Rows[min(firstListingRow, len(m.Rows)-1)][0].(ui.Control); ok {
			m.Focus(first)
		}
	}
	m.fullHeight = true
	search.Changed()
}
