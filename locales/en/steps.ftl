## Techniques

technique-last-in-row = Last cell in a row
technique-last-in-column = Last cell in a column
technique-last-in-box = Last cell in a box
technique-last-in-region = Last cell in a region
technique-last-in-cage = Last cell in a cage
technique-hidden-single = Hidden single
technique-intersection = Intersection
technique-naked-single = Naked single
technique-innie-outie = Innie or outie
technique-cage-combination = Cage combinations
technique-pointing = Pointing
technique-claiming = Claiming
technique-cage-digit = Digit that a cage must hold
technique-naked-pair = Naked pair
technique-hidden-pair = Hidden pair
technique-common-peers = Common peers
technique-innies-outies = Several innies or outies
technique-law-of-leftovers = Law of leftovers
technique-naked-triple = Naked triple
technique-hidden-triple = Hidden triple
technique-split-cage = Split cage
technique-naked-quad = Naked quad
technique-hidden-quad = Hidden quad
technique-innies-minus-outies = Innies minus outies
technique-cage-conflict = Conflicting combinations
technique-x-wing = X-Wing
technique-swordfish = Swordfish
technique-jellyfish = Jellyfish
technique-skyscraper = Skyscraper
technique-two-string-kite = Two-string kite
technique-empty-rectangle = Empty rectangle
technique-turbot-fish = Turbot fish
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-remote-pair = Remote pair
technique-unique-rectangle = Unique rectangle
technique-hidden-rectangle = Hidden rectangle
technique-avoidable-rectangle = Avoidable rectangle
technique-unique-loop = Unique loop
technique-bug-plus-one = BUG+1
technique-bug-plus-n = BUG+n
technique-finned-x-wing = Finned X-Wing
technique-finned-swordfish = Finned Swordfish
technique-finned-jellyfish = Finned Jellyfish
technique-simple-colouring = Simple colouring
technique-multi-colouring = Multi-colouring
technique-x-chain = X-Chain
technique-xy-chain = XY-Chain
technique-aic = Alternating inference chain
technique-grouped-aic = Grouped chain
technique-cage-chain = Chain through cages
technique-sue-de-coq = Sue de Coq
technique-aligned-exclusion = Aligned exclusion
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = Chain of almost locked sets
technique-death-blossom = Death blossom
technique-als-aic = Chain with almost locked sets
technique-franken-fish = Franken fish
technique-mutant-fish = Mutant fish
technique-nishio = Nishio
technique-template = Template
technique-3d-medusa = 3D Medusa
technique-fireworks = Fireworks
technique-sk-loop = SK loop
technique-exocet = Junior Exocet
technique-multi-sector-locked-set = Multi-sector locked set
technique-tridagon = Tridagon
technique-forcing-chain = Forcing chain
technique-dynamic-forcing-chain = Dynamic forcing chain
technique-nested-forcing-chain = Nested forcing chain

## Parts of sentences

step-number =
    { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }
step-rows =
    { $count ->
        [one] row { $numbers }
       *[other] rows { $numbers }
    }
step-columns =
    { $count ->
        [one] column { $numbers }
       *[other] columns { $numbers }
    }
step-boxes =
    { $count ->
        [one] box { $numbers }
       *[other] boxes { $numbers }
    }
step-regions =
    { $count ->
        [one] the region at { $numbers }
       *[other] the regions at { $numbers }
    }
step-diagonals =
    { $count ->
        [one]
            { $first ->
                [1] the falling diagonal
               *[other] the rising diagonal
            }
       *[other] the two diagonals
    }
step-windows =
    { $count ->
        [one] window { $numbers }
       *[other] windows { $numbers }
    }
step-in-grid =
    { $houses } of the { $grid ->
        [1] top left
        [2] top right
        [3] middle
        [4] bottom left
       *[5] bottom right
    } grid
step-cage = the cage at { $cell }
step-cage-of = the cage of { $sum } at { $cell }
# These make a list, "a row, column or box", in which the row comes first.
step-unit-row = a row
step-unit-column = column
step-unit-box = box
step-unit-region = region
step-unit-diagonal = diagonal
step-unit-window = window
step-unit-cage = cage
step-is = { $cells } is { $digit }
step-is-not =
    { $count ->
        [one] { $cells } is not { $digit }
       *[other] none of { $cells } is { $digit }
    }
step-neither-is = neither { $cells } is { $digit }
step-is-neither = { $cell } is neither { $digits }
step-nor = { $first } nor { $second }
step-or = { $first }, or { $second }
step-and-also = { $first }; { $second }
step-digits-in = { $digits } in { $cells }

## Where to look, and what follows

step-look = Look at { $houses }.
step-look-for = Look at where { $digit } can go in { $houses }.
step-look-first = Look first at { $houses }.
step-look-first-for = Look at where { $digit } can go, starting with { $houses }.
step-look-everywhere = Look at where { $digit } can go in the whole grid.
step-write = So write { $candidates }.
step-rule-out = So rule out { $candidates }.
step-rules-out = This rules out { $candidates }.

## Sentences that many techniques share

step-places = In { $house }, { $digit } can go only in { $cells }.
step-options = { $cell } can only be { $digits }.
step-helpers =
    { $count ->
        [one] In { $house }, { $cells } can only be { $digits }.
       *[other] In { $house }, { $cells } can each only be { $digits }.
    }
step-one-cell = Whichever it is, { $cells } is { $digit }, so no other cell of its row, column or box can be.
step-seeing-all =
    A cell that shares { $unit } with { $count ->
        [one] that cell
       *[other] each of those cells
    } therefore cannot be { $digit }.
step-one-of =
    { $count ->
        [one] Whichever it is, { $cells } is { $digit }, so a cell that shares { $unit } with it cannot be.
       *[other] Whichever it is, { $cells } is { $digit }, so a cell that shares { $unit } with each of them cannot be.
    }

## Singles

step-last-cell = { $house } has only one empty cell, { $cell }, and the only digit that it lacks is { $digit }.
step-needs = { $house } still needs its { $digit }.
step-barred = It cannot go in { $cells }, because { $house } already has one, in { $blocker }.
step-ruled-out-in = It has already been ruled out in { $cells }.
step-only-place = That leaves only { $cell }.
step-no-repeat-in-lines = { $cell } cannot repeat a digit of its row or of its column.
step-no-repeat = { $cell } cannot repeat a digit of its row, its column or its box.
step-no-repeat-in-any = { $cell } cannot repeat the digit of a cell that shares { $unit } with it.
step-house-has = { $house } already has { $digits }.
step-house-adds = { $house } also rules out { $digits }.
step-ruled-out =
    { $count ->
        [one] The digit { $digits } has already been ruled out in this cell.
       *[other] The digits { $digits } have already been ruled out in this cell.
    }
step-only-digit = That leaves only { $digit }.

## Locked candidates and subsets

step-locked = It can go only in { $cells }. Whichever it is, that { $digit } will also be in { $house }, which cannot have a second one.
step-naked-subset = The cells { $cells } can hold only the digits { $digits }. These { $size } cells will use up those { $size } digits between them, so no other cell of { $house } can hold them.
step-hidden-subset = The digits { $digits } have no places there but { $cells }. These { $size } digits will fill those { $size } cells, which leaves no room in them for any other digit.

## Sums. A total may be a calculation, such as "45 − 38 = 7", and a way is written "1+2+6".

step-makes =
    { $count ->
        [one] { $cells } is { $total }
       *[other] { $cells } make { $total }
    }
step-makes-more =
    { $count ->
        [one] { $cells } is
       *[other] { $cells } make
    } { $total } more than { $size ->
        [one] { $others }
       *[other] { $others } together
    }
step-makes-same =
    { $count ->
        [one] { $cells } is
       *[other] { $cells } make
    } as much as { $size ->
        [one] { $others }
       *[other] { $others } together
    }
step-sum-in = the sum of { $total } in { $cells }
step-cage-whole =
    { $count ->
        [one] { $cage } has only one cell: { $claim }.
       *[other] { $cage } has { $size } cells: { $claim }.
    }
step-cage-has = { $cage } already has { $placed }, so { $claim }.
step-houses-make =
    { $count ->
        [one] { $houses } adds up to { $total }.
       *[other] { $houses } add up to { $total }.
    }
step-cages-inside =
    { $count ->
        [one] The cage inside makes { $total }.
       *[other] The cages inside make { $total }.
    }
step-cages-across =
    { $count ->
        [one] Count { $cages }, which sticks out: that makes { $total }.
       *[other] Count { $cages }, which stick out: that makes { $total }.
    }
step-sum-so = So { $claim }.
step-sum-given = As { $placed }, it follows that { $claim }.
step-sum-split = Take { $cells } away, and { $claim }.
step-sum-ways =
    { $count ->
        [one] With their candidates, the only way to do so is { $ways }.
       *[other] With their candidates, the only ways to do so are { $ways }.
    }
step-sum-leaves = That leaves { $ways }.
step-sum-holds =
    { $count ->
        [one] That puts { $digit } in { $cells }.
       *[other] Each puts { $digit } in { $cells }.
    }
step-sum-short =
    If { $cell } were { $digits }, { $count ->
        [one] { $cells } would have to be { $totals }, which it cannot.
       *[other] { $cells } would have to make { $totals }, which they cannot.
    }
step-sum-fails = If { $cell } were { $digits }, that could not be done.
step-conflict-cell = Using { $ways } would leave nothing for { $cell }, which can only be { $digits }.
step-conflict-house = Using { $ways } would leave no place for { $digit } in { $house }, where it can go only in { $cells }.
step-conflict-sum = Using { $ways } would leave no way to complete { $sum }.
step-sum-needs = Then { $claim }, as { $cage } has no other way to make its sum.
step-sum-parts = So { $claim }, as { $cage } cannot make its sum with both { $digits }.
step-sum-bars = { $opening } { $claim }, as there would be no way to complete { $sum }.

## The law of leftovers

step-leftovers-alike =
    { $count ->
        [one] { $lines } has each digit once, and so has { $regions }.
       *[other] { $lines } have each digit { $size } times, and so have { $regions }.
    }
step-leftovers =
    { $count ->
        [one] Leave out the cells that they share, and { $inside } must have the same digit as { $outside }.
       *[other] Leave out the cells that they share, and { $inside } must have the same digits as { $outside }.
    }
step-leftovers-owed = The { $digit } in { $copies } must be matched on the other side, where it can go only in { $cells }.
step-leftovers-spent = There is no place left for { $digits } in { $known }, so there is none in { $other }.

## Fish

step-fish = Between them, { $base } need { $size } { $digit }s, and these must all lie in { $cover }. Those have room for only { $size }, so they can have no other { $digit }.
step-fish-overlap = Nor can { $digit } go where two of them cross, as it would use up both at once.
step-fin-true =
    { $count ->
        [one] If the fin, { $fins }, is { $digit },
       *[other] If one of the fins, { $fins }, is { $digit },
    } { $victims ->
        [one] then { $cells } cannot be, as it shares { $unit } with that cell.
       *[other] then { $cells } cannot be, as they share { $unit } with that cell.
    }
step-fin-false =
    { $count ->
        [one] If not, leave the fin aside.
       *[other] If not, leave the fins aside.
    }

## Wings and blossoms

step-petal =
    { $count ->
        [one] If it is { $lost }, then { $cells } cannot be, and must be { $digit }, its only other candidate.
       *[other] If it is { $lost }, then { $cells } are left with only { $left }, and need them all, { $digit } included.
    }
step-remote-pair = The cells { $cells } can each only be { $either }. Each shares { $unit } with the next, so the two digits alternate along the way. The ends, { $ends }, therefore hold { $digits } between them, and a cell that shares { $unit } with each end can hold neither.

## Uniqueness

step-deadly-loop = If { $cells } held only { $digits }, the two digits could be swapped in these cells, and the puzzle would have a second solution.
step-deadly-filled =
    { $count ->
        [one] The digit in { $cells } is not a printed one, so it could be swapped too.
       *[other] The digits in { $cells } are not printed ones, so they could be swapped too.
    }
step-deadly-bug = Nearly every empty cell has two candidates, and nearly every missing digit has two places in each row, column and box. If that were so everywhere, any solution would have a twin, made of the other candidate of each cell.
step-deadly-bug-in-any = Nearly every empty cell has two candidates, and a digit that { $unit } lacks nearly always has two places there. If that were so everywhere, any solution would have a twin, made of the other candidate of each cell.
step-deadly-extras = The puzzle has only one solution, so something must break the pattern: { $claim }.
step-deadly-avoid = The puzzle has only one solution, so that cannot happen.
step-deadly-one-digit = A cell that shares { $unit } with each of those cells therefore cannot be { $digit }.
step-deadly-naked = With whichever of { $roof } breaks the pattern, that makes { $size } cells for the { $size } digits { $digits }, so no other cell of { $house } can hold them.
step-deadly-hidden =
    So at most one of { $roof } holds one of the digits { $digits }. { $count ->
        [one] In { $house }, the only other cell for those digits is { $cells }, which has no room for anything else.
       *[other] In { $house }, the only other cells for those digits are { $cells }, which have no room for anything else.
    }
step-deadly-locked = Whichever of the two takes it, the other must break the pattern by being { $digits }.
step-deadly-diagonal = In { $lines }, { $digit } can go only in these four cells. If { $roof } were { $digit }, both would be, and the other two corners would be { $other }: the very pattern to avoid.
step-deadly-corner = In { $lines }, { $digit } can go only in these cells. If { $corner } were { $other }, the two corners in line with it would be { $digit }, and the opposite corner would be { $other }: the very pattern to avoid.

## Colouring

step-colours = Give the two cells of each pair opposite colours: { $a } for { $first }, and { $b } for { $second }. One colour has { $digit } in all its cells, and the other in none.
step-colour-trap = A cell that shares { $unit } with a cell of each colour therefore cannot be { $digit }.
step-colour-wrap = But { $one } and { $other }, both of colour A, share { $unit }, so A is the colour with no { $digit }.
step-colour-bridge = Now { $one } (A) and { $other } (C) share { $unit }, so A and C cannot both have the { $digit }s. Then B or D has them, and a cell that shares { $unit } with both a B and a D cannot be { $digit }.
step-colour-pincer = Now { $one } (A) shares { $unit } with { $c } (C), as { $other } (A) does with { $d } (D). Whether C or D has the { $digit }s, A cannot have them.

## Sue de Coq, aligned exclusion and templates

step-crossing = Where { $line } crosses { $block }, { $cells } can each only be { $digits }.
step-sue-de-coq = There are only just enough digits to fill these { $size } cells without a repeat, so all are used: { $on_line } by the cells in { $line }, and { $in_block } by those in { $block }.
step-aligned = Try every way to fill { $cells } in which { $claim }.
step-aligned-empties = If { $claims }, nothing is left for { $cell }, which can only be { $digits }.
step-aligned-repeats = If { $claims }, a digit is repeated in a row, column or box.
step-aligned-fails = None of them works.
step-template-reserved = Every way to place the missing { $digit }s uses { $cells }, where no other digit can then go.
step-template =
    { $count ->
        [one] There is only one way to place the missing { $digit }s so that each row, column and box has one.
       *[other] There are { $number } ways to place the missing { $digit }s so that each row, column and box has one.
    }
step-template-always =
    { $count ->
        [one] It uses { $cells }.
       *[other] They all use { $cells }.
    }
step-template-never =
    { $count ->
        [one] It does not use { $cells }.
       *[other] None of them uses { $cells }.
    }

## Chains

step-suppose = Suppose that { $claim }.
step-last-candidate = Then { $claim }, its only candidate left.
step-last-place = Then { $claim }, as { $digit } has nowhere else to go in { $house }.
step-set-locks = Then the { $size } cells { $cells } are left with only { $digits }, and need them all, so { $claim }.
step-once-a-house = So { $claim }, as { $house } can have only one { $digit }.
step-once-among-peers =
    { $count ->
        [one] So { $claim }, as it shares { $unit } with { $cells }.
       *[other] So { $claim }, as each shares { $unit } with { $cells }.
    }
step-once-a-cell = So { $claim }.
step-chain-absurd = That contradicts the supposition, so { $claim }.
step-chain-ends = So either { $first }, or else { $last }. A candidate that would be false in both cases can go.
step-chain-one-digit = So either { $first }, or else { $last }. A cell that shares { $unit } with each of those cells cannot be { $digit }.
step-loop = The chain closes into a loop: if instead { $first }, it cannot be that { $last }, and each statement above is reversed in turn. So either they all hold or none does.
step-either-way = Either way, { $claim }.

## The names that players give to some steps

step-name-type = { $name }, type { $number }
step-name-ring = { $name }, closed in a ring
step-name-x-cycle = X-Cycle
step-name-wxyz-wing = WXYZ-Wing

## Patterns of many digits

step-digits-in-house = { $digits } in { $house }
step-medusa = Give the two candidates of each pair opposite colours. A goes to { $a }. B goes to { $b }. One colour is true throughout, and the other false.
step-medusa-trap = A candidate that A rules out, and B too, is false whichever it is.
step-medusa-clash = But A would mean both that { $one } and that { $other }, so A is false.
step-medusa-empties = But A would leave nothing for { $cell }, which can only be { $digits }, so A is false.
step-firework = Outside { $block }, { $lines } have no place for { $digits } but { $wings }. If one of these digits is in neither cell, both lines need it within the box, which puts it where they cross, in { $centre }.
step-fireworks = So those { $size } digits fill the { $size } cells { $cells }, and leave no room for others. Within the box, each of them stays on those two lines.
step-locked-sets-cells = Take the { $size } cells { $cells }.
step-locked-sets-links = Each of their candidates is one of these: { $links }.
step-locked-sets = A house holds a digit only once, so that is just { $size } digits for { $size } cells. The cells need them all, and none is left for another cell of those houses.
step-exocet-base = The two base cells, { $base }, take two of { $digits }. Each of those two digits must also stand three times in { $cross }.
step-exocet-covers = Outside { $band }, those lines can hold each digit at most twice, as it is confined there: { $covers }.
step-exocet-targets = So each digit of the base stands on them once within { $band }, where only { $targets } can take it. These two target cells therefore hold the same two digits as the base.
step-tridagon-cells = Suppose that { $cells } held only { $digits }. Each of their boxes would have the three digits on a diagonal, which may wrap round its edges.
step-tridagon-turns = Read from top to bottom, the digits of two boxes side by side must go round in the same order, or one would repeat in a row. So must those of two boxes one above the other, read from left to right.
step-tridagon-odd = The two readings agree on a falling diagonal, as in { $falling }, and are opposite on a rising one, as in { $rising }. Going round the four boxes would reverse the order an odd number of times, and it could not come back to itself.
step-tridagon-guardians = So something must break the pattern: { $claim }.

## Forcing chains

step-either-case = Either { $claim }, or it is not.
step-every-case =
    { $count ->
        [2] In both cases, { $claim }.
       *[other] In every case, { $claim }.
    }
step-so = So
step-also = Also,
step-cell-taken = { $opening } { $claim }, as it is { $digit }.
step-digit-taken = { $opening } { $claim }, as { $house } has its { $digit } in { $cell }.
step-digit-caged = { $opening } { $claim }, as the { $digit } in { $cell } cannot be repeated in a cage.
step-confined-cells = { $opening } { $claim }, as { $cells } are left with only { $digits }, and need both.
step-confined-digits = { $opening } { $claim }, as in { $house } the digits { $digits } are left with only { $cells }, and need both.
step-confined-places = { $opening } { $claim }, as the places left for { $digit } in { $base } all lie in { $cover }.
step-nested = At this point { $claim }, as a further argument shows:
step-denies-supposition = But we supposed that { $claim }, so the supposition must be wrong.
step-denies-earlier = But we found above that { $claim }, so the supposition must be wrong.
