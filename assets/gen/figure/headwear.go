package figure

func daisy() feature {
	const flower = `..ww.. ..wn.. wwzyww wnyYwn ..ww.. ..wn..`
	return feature{
		front: []layer{one(22, 6, flower)},
		back:  []layer{one(4, 6, flower)},
		side:  []layer{one(13, 8, flower)},
	}
}

func bow() feature {
	const loop = `
		.ll....
		llaal..
		laaaaAl
		aaaAAAa
		aaAA...
		.AA....`
	return feature{
		front: []layer{both(9, 1, loop)},
		back:  []layer{both(9, 3, loop)},
		side:  []layer{one(13, 1, loop), flipped(20, 1, loop)},
	}
}

// beard returns a beard, with a bald head and bushy brows.
func beard() feature {
	const shine = `..ww .w.. w...`
	return feature{
		front: []layer{one(10, 7, shine), both(3, 11, `
			..hh.........
			.hLh.........
			hLLh.........
			.hhH..LLLL...
			hhhH.hhhhhH..
			.HHH.........
			...H.........
			...h.........
			...hh........
			...hh.......S
			...hLh..LLLLh
			...hLhLLLhhHH
			...hhhhhHHH.T
			....hhhhhhhhh
			....HhhLhhLhh
			.....HhLhhLhh
			......HhhHhhh
			........HHhhh
			..........HHH`)},
		back: []layer{one(10, 7, shine), both(3, 11, `
			..hh.........
			.hLh.........
			hLLhh........
			.hLLhh.h.....
			hhhhLhhhhh.hh
			.HHhhhLhhhhhL
			...HhhLhhLhhL
			...HhhhhhLhhh
			...HHhhHhhhhh
			...HHhhHhhHhh
			...HHHHHhhHhh
			....HHHHHHHHh
			.....HH.HHHHH`)},
		side: []layer{one(8, 7, shine), one(1, 11, `
			..................hh.....
			...............hhhLLhh...
			..............hLLLhhhhhh.
			..LLLL.......hhhhhhhhhHH.
			.hhhhhHH....hhHHHhhhHhHHH
			............hH...hhhHHHH.
			............hH...HhHHHHH.
			...........hhH...HHHHHH..
			...........hhH...HHHHHH..
			..........hhhH...HHHH....
			.LLLLh...hLhhH...........
			LLhhhhhhhLhhHH...........
			hH.HHHhhhhhhHH...........
			.hhhhhhhhhhHH............
			.hLhhLhhhhHH.............
			.hLhhLhhHHH..............
			.hhhHhhHH................
			.HhhHHH..................
			..HHH....................`)},
	}
}

func helmet() feature {
	dome := func(x int) layer {
		return one(x, 4, `
			........mmmmmmmm........
			.....mmnnnnmmmmmmmM.....
			...mmnnwwnnmmmmmmmmMM...
			..mmnnwwnnmmmmmmmmmmMM..
			.mmmnnnnnmmmmmmmmmmmMMM.
			.mmmnnnmmmmmmmmmmmmmMMM.
			mmmmmmmmmmmmmmmmmmmmMMMM
			mmmmmmmmmmmmmmmmmmmMMMMM
			yyzzzyyyyyyyyyyyyyyyyYYY
			YYyYYYyYYYyYYyYYYyYYYyYY`)
	}
	return feature{
		front: []layer{dome(4), one(14, 1, `.la. llaA laaA laaA aaAA .aA. .yY.`), one(15, 14, `nm nm nm nM mM`), both(4, 14, `
			mnmM.
			mnmM.
			mnM..
			mnM..
			mmM..
			mmM..
			mmMM.
			MmmM.
			.MmMM
			..MMM`)},
		back: []layer{dome(4), both(4, 14, `
			Mmmmmmmmmmmm
			Mmmnnnmmmmmm
			MMmmmmmmmmmm
			MMMMMMMMMMMM
			Mmmnnnmmmmmm
			MMmmmmmmmmmm
			MMMMMMMMMMMM
			Mmmnnnmmmmmm
			.MMmmmmmmmmm
			...MMMMMMMMM`), one(14, 1, `.la. llaA laaA laaA laaA laaA aaAA laaA aaAA aaAA .aA. .AA.`)},
		side: []layer{dome(2), one(2, 14, `
			nm........Mmnnmmmmmmmmmm.
			nm........MmnmmmMmnnmmMM.
			nM.........MnmmmMmmmmMMM.
			mM.........MmmzmMMMMMMMM.
			...........MmmYmMmnnmmMM.
			...........MmmmmMmmmmMMM.
			..........MmmmmMMMMMMMMM.
			..........MmmmMMMmnnmmMMM
			.........MmmMMM.MMmmmMMMM
			.........MMMM.....MMMMMM.`), one(10, 1, `
			..llllllaa........
			.llaaaaaaaaaa.....
			laaaAaaAaaaaaaa...
			yYAAAAAAAAaaaaaA..
			...........AAaaaA.
			.............AaaA.
			..............AaAA
			...............AA.
			...............A..`)},
	}
}

func pointedHat() feature {
	const hat = `
		...............llaaaa.........
		.............llaaaaAAAA.......
		...........llaaaaaAA..AA......
		.........lllaaaaaaaAA.........
		.......llllaaaaaaaaaaAA.......
		......lllaaaaaaaaaaaaaAA......
		.....allaaaaaaaaaaaaaaAAA.....
		.....yzzzyyyyyyyyyyyyyYYY.....
		..llaYyyyyyyyyyyyyyyyYYYYaaA..
		llllaaaAAAAAAAAAAAAAAAAaaaaaAA
		aaalllllaaaaaaaaaaaaaaaaaaAAAA
		.AAaaaaaaaaaaaaaaaaaaaaaAAAAA.
		....AAAAAAAAAAAAAAAAAAAAAA....`
	return feature{
		front: []layer{one(1, 1, hat)},
		back:  []layer{flipped(1, 1, hat)},
		side:  []layer{one(1, 1, hat)},
	}
}

// bandana returns a bandana, with sideburns and an eye patch.
func bandana() feature {
	scarf := func(x int) layer {
		return one(x, 3, `
			........aaaaaaaa........
			.....aallllaaaaaaaa.....
			...aallllaaaaawaaaaAA...
			..aallwaaaaaaaaaaaaaAA..
			.aallaaaaaawaaaaaawaAAA.
			.aaaaaaaaaaaaaaaaaaaAAA.
			aaawaaaawaaaaaawaaaaaAAA
			aaaaaaaaaaaaaaaaaaaaAAAA
			AAaaaaaaaaaaaaaaaaAAAAAA
			llllllllllllaaaaaaaaaaAA
			AAAAAAAAAAAAAAAAAAAAAAAA`)
	}
	const knot = `.la.. laaA. .aAla .laAa .laA. .aA.. .A...`
	sideburns := both(4, 14, `hLhh hhH. .hH. ..H. ..H.`)
	return feature{
		front: []layer{sideburns, scarf(4), one(26, 11, knot), one(4, 21, `zy yY`), one(15, 14, `
			kk.........
			..kk.......
			...kkkkk...
			...kHHkkkkk
			...kHkkk...
			...kkkkk...
			....kkk....`)},
		back: []layer{both(4, 14, `
			hhhhhhhhhhhh
			hhLhhhLhhhhh
			.HhhhhLhhLhh
			..HhhhhhhLhh
			..HhhHhhhhhh
			..HHhHhhHhhh
			..HHHHhHHhHh
			..HHHHHHHHHH
			...HHHHHHHHH
			.....HHHHHHH
			........HHHH`), scarf(4), one(11, 11, knot), flipped(15, 11, knot)},
		side: []layer{one(11, 14, `
			hhLhhhhhhhhhhh
			.hhH..hhLhhhHH
			.hH....hLhhHHH
			.hH....hhhHHHH
			..H....HhHHHH.
			.......HHHHHH.
			.......HHH.H..`), scarf(2), one(24, 11, knot), one(15, 21, `zy yY`)},
	}
}
