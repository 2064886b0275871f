package figure

import (
	"image"

	"lintel/assets/gen/paint"
)

// chestSheet draws a chest closed, then open.
func chestSheet() *image.NRGBA {
	const (
		closedLid = `
			...zzyooooooooo
			..zzzyooooooooo
			.ozzyYooooooooo
			.ozyyYttttttttt
			oozyyYooooooooo
			oozyyYoootooooo
			otyzyYttttttttt
			ttyYyYTTTTTTTTT
			ttyyyYttttttttt
			ttyyyYtttoootzz
			TTyyYYTTTTTTTzy
			zzzzzyzzzzzzYzy
			YYYYYYYYYYYYYyk`
		openLid = `
			...zzzzzzzzzzzz
			.zzyyyyyyyyyyyy
			zyYTTTTTTTTTTTT
			zyTTttttttttttt
			zyTTttttttttttt
			zyTTTTTTTTTTTTT
			zyTTttttttttttt
			yYTTTTTTTTTTTTT
			.YYYYYYYYYYYYYY
			zykkkkkkkkkkkkk
			zykkkkkkkkkkkkk
			zykkkkkkkkkkkkk
			zykkddddddddddd
			zykdddddddddddd
			zykdddddddddddd
			zzzzzzzzzzzzzzz
			YYYYYYYYYYYYYYY`
		trunk = `
			kkkkkkkkkkkkYyk
			TTyyYYTTTTTTYyy
			ttzyyYtttttttYY
			ttyyyYttttttttt
			ttyzyYtooottttt
			TTyYyYTTTTTTTTT
			ttyyyYttttttttt
			ttyyyYtttttooot
			ttyyyYttttttttt
			TTyzyYTTTTTTTTT
			yyyyyyyyyyyyyyy
			YYYYYYYYYYYYYYY`
	)
	colours := palette(shades("d", 0x45293A))
	chest := func(lid string) *image.NRGBA {
		const hinge = 19
		img := paint.New(cell, cell)
		top := symmetric(paint.Sprite(colours, lid))
		paint.Over(img, 1, hinge-top.Rect.Dy(), top)
		paint.Over(img, 1, hinge, symmetric(paint.Sprite(colours, trunk)))
		return outlined(img)
	}
	return strip(chest(closedLid), chest(openLid))
}

// heartSheet draws a heart full, half and empty, then a coin.
func heartSheet() *image.NRGBA {
	const (
		size  = 16
		heart = `
			..aaa....aaa..
			.allaa..aaaaA.
			alwlaaaaaaaaaA
			allaaaaaaaaaaA
			aaaaaaaaaaaaAA
			aaaaaaaaaaaaAA
			.aaaaaaaaaaAA.
			..aaaaaaaaAA..
			...AaaaaAAA...
			....AaaAAd....
			.....AAAd.....
			......Ad......`
		coin = `
			....llll....
			..llaaaaaa..
			.lwaAAAAaaA.
			.laAaaaalaA.
			laAaalAaalAd
			laAaalAaalAd
			laAaalAaalAd
			laAaalAaalAd
			.aaAaaaalAd.
			.aaallllAAd.
			..AAAAAAdd..
			....dddd....`
	)
	full := func() *image.NRGBA { return centred(size, size, paint.Sprite(red(), heart)) }
	spent := palette(shades("wlaAd", 0x7A6F8C, 0x665C78, 0x4E455F, 0x40384F, 0x40384F))
	empty := centred(size, size, paint.Sprite(spent, heart))
	half := full()
	paint.Over(half, size/2, 0, empty.SubImage(box(size/2, 0, size/2, size)))
	return strip(full(), half, empty, centred(size, size, paint.Sprite(gold(), coin)))
}
