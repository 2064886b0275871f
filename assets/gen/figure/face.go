package figure

func skull() feature {
	round := both(4, 5, `
		.......sssss
		.....sssssss
		....ssssssss
		...sssssssss
		..Ssssssssss
		..Ssssssssss
		..Ssssssssss
		..Ssssssssss
		..Ssssssssss
		..Ssssssssss
		..Ssssssssss
		..Ssssssssss
		ssSsssssssss
		sSSsssssssss
		sSSsssssssss
		.sSsssssssss
		..Ssssssssss
		..SSssssssss
		...SSsssssss
		....SSSsssss
		......SSSSSS`)
	nape := both(6, 21, `SSSSSSSSSS SSSSSSSSSS .SSSSSSSSS ..SSSSSSSS ....SSSSSS`)
	return feature{front: []layer{round}, back: []layer{round, nape}, side: []layer{one(1, 5, `
		.........sssssss.......
		......sssssssssssss....
		.....sssssssssssssss...
		....sssssssssssssssss..
		...ssssssssssssssssssS.
		...sssssssssssssssssssS
		..ssssssssssssssssssssS
		..ssssssssssssssssssssS
		..ssssssssssssssssssssS
		..ssssssssssssssssssssS
		..sssssssssssssssssssSS
		..sssssssssssssssssssSS
		..sssssssssssssSsssssSS
		..sssssssssssSssSsssSSS
		..sssssssssssSssSssSSS.
		.ssssssssssssssSsSSSS..
		.ssssssssssssSSSSSSS...
		..sssssssssssSSSSS.....
		..SsssssssssSSSS.......
		...SSssssSSSSS.........
		.....SSSSSSS...........`)}}
}

// expression returns the eyes, cheeks and mouth for a mood.
func expression(m mood) feature {
	const (
		open     = `.kkk .wkk .wke ..ee`
		narrowed = `kk.. .kkk .wke ..ee`
		squeezed = `.... .kk. ...k .kk.`
		crossed  = `.... .k.k ..k. .k.k`
	)
	// The mouth is given as its left half, which is mirrored.
	eye := open
	mouth := `T. .T`
	switch m {
	case straining:
		eye = squeezed
		mouth = `TT ww`
	case determined:
		eye = narrowed
		mouth = `.. TT`
	case pained:
		eye = squeezed
		mouth = `.k .T`
	case fainted:
		eye = crossed
		mouth = `.. .T`
	case calm:
	}
	return feature{
		front: []layer{both(9, 17, eye), both(8, 21, `rrr`), both(14, 22, mouth)},
		side:  []layer{flipped(5, 17, eye), one(8, 21, `rrr`), flipped(4, 22, mouth)},
	}
}
