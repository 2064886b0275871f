package figure

func tousled() feature {
	crown := one(2, 1, `
		..............hh............
		.........hh..hLh..hh........
		.......hhhhhhhLhhhhh........
		.....hhhhLLhhhhhhhhhhhh.....
		....hhhLLLLLhhhLLhhhhhhh....
		...hhhLLLLhhhLLLLLhhhhhHH...
		.hhhhLLLhhhhLLLhhhhhLhhhHH..
		..hhhLLhhhhhLhhhhhhhhLhhHHH.
		..hhhhhhhHhhhhhhhHhhhhhhHH..
		..hhhhhhHhhhhhhhHHhhhhhhHH..`)
	return feature{
		front: []layer{crown, one(2, 11, `
			.hhhhhhHHhhhhhhHHHhhhHhHHH..
			.hHhhhHHHhhhhhHH.HHhhHHHHHH.
			..HhhHH.HhhhHHH...HHhH.HHH..
			..HhHH..HhHHH......HH..HHH..
			..HHH...HH.............HHH..
			...HH..................HH...
			....H..................H....`)},
		back: []layer{crown, one(2, 11, `
			.hhhhhhHhhhhhhhhHhhhhHhhHH..
			.hHhhhhHhhhLhhhhHhhhhHhHHHH.
			..HhhhhhhhLhhhhhhhhhhhhHHH..
			..HhhhhhhhhhhHhhhhhHhhhHHH..
			..HHhhHhhhhhhHhhhhhHhhHHHH..
			...HhhHhhhhhHHhhhhHHhhHHH...
			....HHHhhHhhHHhhhHHHhHHH....
			....HHHhHHhhHHHhHHHHHHHH....
			....HHHHHHhHHHHHHHHHHHHH....
			....HHHHHHHHHHHHHHHHHHHH....
			....HHHHHHHHHHHHHHHHHHHH....
			....HHHHHHHHHHHHHHHHHHHH....
			.....HHHHHHHHHHHHHHHHHH.....
			......HHHHHHHHHHHHHHHH......
			........HHHHHHHHHHHH........`)},
		side: []layer{one(1, 1, `
			...............hh..........
			.........hh..hhLh..........
			.......hhhhhhhLhhhhhh......
			.....hhhhLLLhhhhhhhhhhhh...
			...hhhhLLLLLhhhLLLhhhhh....
			..hhhLLLLhhhhLLLLLLhhhhH...
			.hhhLLLhhhhhLLhhhhhhLhhHHH.
			hhhhLhhhhhhhhhhhhhhhhhhHHHH
			.hhhhhhHhhhhhhhHhhhhhhhHH..
			.hhhhhHhhhhhhhhhHhhhhhhHH..
			hhhhhHHhhhhHhhhhHHhhhHhHHH.
			hHhHHHHhhhHHhhhhHHhhhHHHHHH
			H.HH..HhHH.HhhHHHHhhhHHHH..
			..H...HH...HhHHHHHHhHHHHH..
			...........HHHHHHHHhHHHHH..
			...........HHH...HHHHHHHHH.
			............H....HHHHHHH...
			.................HHHHHHH...
			.................HHHHHH....
			.................HHHHHH....
			.................HHH.H.....`)},
	}
}

// combed returns the top of flowing or bobbed hair, down to the brow.
func combed() feature {
	const crown = `
		.........hhhhhhhh.........
		......hhhhhhhhhhhhhh......
		....hhhhhhhhhhhhhhhhhh....
		...hhhhLLLhhLLLhhLhhhhH...
		..hhhLLLLLhLLLLLhLLLhhhH..
		..hhLLLhhhhhhhhhhhhLLhhH..
		.hhhLhhhhhhhhhhhhhhhhhhHH.
		.hhhhhhhhhhhhhhhhhhhhhhHH.
		.hhhhhhhhhhhhhhhhhhhhhhHH.`
	return feature{
		front: []layer{one(3, 2, crown)},
		back:  []layer{one(3, 2, crown)},
		side:  []layer{one(1, 2, crown)},
	}
}

func flowing() feature {
	return feature{
		front: []layer{one(3, 8, `
			................H.........
			...............HH.........
			..............HHHH........
			hhhhhhhhhhhhHHH..HHhhhhhHH
			hhhhhhhhhhHHH.....HHhhhhHH
			hhhhhhhHHHH........HHhhhHH
			hhhhHHHH............HHhhHH`), both(2, 15, `
			.hhhHH.
			.hhhH..
			.hLhH..
			.hLhH..
			.hLhH..
			.hhhH..
			hhhhH..
			hhhhHH.
			hLhhHH.
			hLhHHHH
			hhhHHH.
			.hhHH..
			..HH...`)},
		back: []layer{both(2, 11, `
			.hhhhhhhhhhhhh
			.hhhhhHhhhhhhh
			.HhhhhHhhhhHhh
			.HhhhHhhhhhHhh
			.HhhhHhhhhHhhh
			.HhhhHhhhhHhhh
			.HhhhHhLhhHhhh
			.HhhHhhLhhHhLh
			.HhhHhhLhhHhLh
			.HhhHhhhhhHhLh
			HHhhHhhhhHHhhh
			HhhHHhhhhHhhhh
			HhhHHhhhHHhhhh
			HHhHHHhhHHhhhh
			.HHHHHhhHHHhhH
			..HH.HHHHHHHhH
			......HHH.HHHH
			...........HHH`)},
		side: []layer{one(1, 11, `
			hhhhhhhHhhhhhhhhhhhhhhhHH..
			hhhhHHHHHhhhhhhhhhHhhhhHH..
			hhHHH...HHhhhhHhhhHhhhhHH..
			.HH......HHhhhHhhhhHhhhHH..
			..........HhhhHhhhhHhhhHH..
			...........HhhHhhhhHhhhHH..
			...........HhLhHhLhHhhhHH..
			...........HhLhHhLhhHhhHH..
			...........HhLhHhLhhHhhHHH.
			...........HhhhHhhhhHhhhHH.
			...........HhhHHhhhhHhhhHH.
			...........HhhHHhhhhHHhhHHH
			...........HhHHHHhhhHHhhHHH
			...........HHH.HHhhhHHHhHHH
			................HHhhHHHHHH.
			.................HHHHHHHH..
			...................HHH.....`)},
	}
}

func bob() feature {
	return feature{
		front: []layer{both(3, 11, `
			hhhhhhhHhhhhH
			hhhhHhhHhhhhH
			hhhhHhhHhhhHH
			hhhHHHHHHHHH.
			hhhH.........
			hhhH.........
			hLhH.........
			hLhH.........
			hhhH.........
			HhhH.........
			HhhHH........
			.HHHH........
			..HHHH.......`)},
		back: []layer{both(3, 11, `
			hhhhhhhhhhhhh
			hhhhhhhhhhhhh
			hhhhHhhhhhhhh
			HhhhHhhhhHhhh
			HhhhHhhhhHhhh
			HhhhHhhhhHhhh
			HhhhHhhhhHhhh
			HHhhHhhhhHhhh
			HHhhHHhhhHhhh
			HHHhHHhhhHHhh
			HHHHHHHhHHHhH
			.HHHHHHHHHHHH
			..HHHHHHHHHHH
			.....HHHHHHHH`)},
		side: []layer{one(1, 11, `
			hhhhhhhhhhhhhhhhhhhhhhhhHH
			hhhHhhhHhhhhhhhhhhhhhhhhHH
			hhhHhhhHhhhhhhhhhhhhhhhhHH
			.HHHHHHHHHHhhhhHhhhhHhhhHH
			..........HhhhhHhhhhHhhhHH
			..........HhhhhHhhhhHhhhHH
			..........HhLhhHhhhhHhhHHH
			..........HhLhhHhhhhHhhHHH
			..........HhhhhHhhhHHhHHHH
			..........HhhhHHhhhHHHHHHH
			..........HhhHHHhHHHHHHHH.
			.........HHHHHHHHHHHHHHHH.
			...........HHHHHHHHHHHH...`)},
	}
}

// curls returns hair that is made of many copies of one ringlet. Each row of them is given as (y, x, x, …), from the
// bottom up.
func curls() feature {
	const ringlet = `
		..hhh..
		.hLLhh.
		hLLhhhh
		hLhhhhH
		hhhhhHH
		.hhHHH.
		..HHH..`
	heap := func(rows ...[]int) (layers []layer) {
		for _, row := range rows {
			for _, x := range row[1:] {
				layers = append(layers, one(x, row[0], ringlet))
			}
		}
		return layers
	}
	top := heap([]int{7, 1, 24, 5, 20, 10, 15}, []int{3, 4, 21, 8, 17, 12}, []int{1, 8, 17, 13})
	return feature{
		front: append(append(heap([]int{11, 1, 24}), both(4, 21, `zy yY`)), top...),
		back:  append(heap([]int{18, 7, 18, 12}, []int{15, 4, 21, 9, 16}, []int{11, 1, 24, 6, 19, 10, 15}), top...),
		side: append(heap([]int{16, 18}, []int{12, 21, 17}, []int{10, 11}, []int{7, 22, 17, 1, 6, 12},
			[]int{3, 19, 3, 14, 8}, []int{1, 7, 16, 11}), one(15, 21, `zy yY`)),
	}
}
