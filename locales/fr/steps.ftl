## Techniques

technique-last-in-row = Dernière case d’une ligne
technique-last-in-column = Dernière case d’une colonne
technique-last-in-box = Dernière case d’un carré
technique-last-in-region = Dernière case d’une région
technique-last-in-cage = Dernière case d’une cage
technique-hidden-single = Singleton caché
technique-intersection = Intersection
technique-naked-single = Singleton nu
technique-innie-outie = Règle des 45, sur une case
technique-cage-combination = Combinaisons d’une cage
technique-pointing = Candidats pointants
technique-claiming = Réduction carré-ligne
technique-cage-digit = Chiffre obligé d’une cage
technique-naked-pair = Paire exclusive
technique-hidden-pair = Paire cachée
technique-common-peers = Voisines communes
technique-innies-outies = Règle des 45, sur plusieurs cases
technique-law-of-leftovers = Loi des restes
technique-naked-triple = Triplet exclusif
technique-hidden-triple = Triplet caché
technique-split-cage = Cage scindée
technique-naked-quad = Quadruplet exclusif
technique-hidden-quad = Quadruplet caché
technique-innies-minus-outies = Règle des 45, par différence
technique-cage-conflict = Combinaisons incompatibles
technique-x-wing = X-Wing
technique-swordfish = Swordfish
technique-jellyfish = Jellyfish
technique-skyscraper = Gratte-ciel
technique-two-string-kite = Cerf-volant à deux cordes
technique-empty-rectangle = Rectangle vide
technique-turbot-fish = Turbot fish
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-remote-pair = Paire distante
technique-unique-rectangle = Rectangle unique
technique-hidden-rectangle = Rectangle caché
technique-avoidable-rectangle = Rectangle évitable
technique-unique-loop = Boucle unique
technique-bug-plus-one = BUG+1
technique-bug-plus-n = BUG+n
technique-finned-x-wing = X-Wing à nageoire
technique-finned-swordfish = Swordfish à nageoire
technique-finned-jellyfish = Jellyfish à nageoire
technique-simple-colouring = Coloriage simple
technique-multi-colouring = Coloriage multiple
technique-x-chain = X-Chain
technique-xy-chain = XY-Chain
technique-aic = Chaîne d’inférences alternées
technique-grouped-aic = Chaîne avec groupes
technique-cage-chain = Chaîne à travers les cages
technique-sue-de-coq = Sue de Coq
technique-aligned-exclusion = Exclusion alignée
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = Chaîne d’ensembles presque verrouillés
technique-death-blossom = Death Blossom
technique-als-aic = Chaîne mixte avec ensembles presque verrouillés
technique-franken-fish = Poisson Franken
technique-mutant-fish = Poisson mutant
technique-nishio = Nishio
technique-template = Gabarit
technique-3d-medusa = Méduse 3D
technique-fireworks = Feu d’artifice
technique-sk-loop = Boucle SK
technique-exocet = Exocet junior
technique-multi-sector-locked-set = Ensemble verrouillé multisecteur
technique-tridagon = Tridagon
technique-forcing-chain = Chaîne forcée
technique-dynamic-forcing-chain = Chaîne forcée dynamique
technique-nested-forcing-chain = Chaîne forcée imbriquée

## Parts of sentences

step-number =
    { $count ->
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $count }
    }
step-rows =
    { $count ->
        [one] la ligne { $numbers }
       *[other] les lignes { $numbers }
    }
step-columns =
    { $count ->
        [one] la colonne { $numbers }
       *[other] les colonnes { $numbers }
    }
step-boxes =
    { $count ->
        [one]
            le { $shape ->
               *[square] carré
                [oblong] bloc
            } { $numbers }
       *[other]
            les { $shape ->
               *[square] carrés
                [oblong] blocs
            } { $numbers }
    }
step-regions =
    { $count ->
        [one] la région de { $numbers }
       *[other] les régions de { $numbers }
    }
step-diagonals =
    { $count ->
        [one]
            { $first ->
                [1] la diagonale descendante
               *[other] la diagonale montante
            }
       *[other] les deux diagonales
    }
step-windows =
    { $count ->
        [one] la fenêtre { $numbers }
       *[other] les fenêtres { $numbers }
    }
step-in-grid =
    { $houses } de la grille { $grid ->
        [1] en haut à gauche
        [2] en haut à droite
        [3] du milieu
        [4] en bas à gauche
       *[5] en bas à droite
    }
step-cage = la cage de { $cell }
step-cage-of = la cage de somme { $sum } en { $cell }
step-unit-row = une ligne
step-unit-column = une colonne
step-unit-box =
    { $shape ->
       *[square] un carré
        [oblong] un bloc
    }
step-unit-region = une région
step-unit-diagonal = une diagonale
step-unit-window = une fenêtre
step-unit-cage = une cage
step-is = { $cells } vaut { $digit }
step-is-not =
    { $count ->
        [one] { $cells } ne vaut pas { $digit }
       *[other] aucune des cases { $cells } ne vaut { $digit }
    }
step-neither-is = ni { $cells } ne vaut { $digit }
step-is-neither = { $cell } ne vaut ni { $digits }
step-nor = { $first } ni { $second }
step-or = { $first }, ou { $second }
step-and-also = { $first } ; { $second }
step-digits-in =
    { $count ->
        [one] le { $digits } en { $cells }
       *[other] les chiffres { $digits } en { $cells }
    }

## Where to look, and what follows

step-look = Regardez { $houses }.
step-look-for = Regardez où le { $digit } peut aller dans { $houses }.
step-look-first = Regardez d’abord { $houses }.
step-look-first-for = Regardez où le { $digit } peut aller, en commençant par { $houses }.
step-look-everywhere = Regardez où le { $digit } peut aller dans toute la grille.
step-write = Écrivez donc { $candidates }.
step-rule-out = Éliminez donc { $candidates }.
step-rules-out = Cela élimine { $candidates }.

## Sentences that many techniques share

step-places = Dans { $house }, le { $digit } ne peut aller qu’en { $cells }.
step-options = { $cell } ne peut valoir que { $digits }.
step-helpers =
    { $count ->
        [one] Dans { $house }, { $cells } ne peut valoir que { $digits }.
       *[other] Dans { $house }, { $cells } ne peuvent valoir que { $digits }.
    }
step-one-cell = Dans tous les cas, { $cells } vaut { $digit } : aucune autre case de sa ligne, de sa colonne ou de son carré ne peut valoir { $digit }.
step-seeing-all =
    Une case qui partage { $unit } avec { $count ->
        [one] cette case
       *[other] chacune de ces cases
    } ne peut donc pas valoir { $digit }.
step-one-of =
    { $count ->
        [one] Dans tous les cas, { $cells } vaut { $digit } : une case qui partage { $unit } avec elle ne peut pas valoir { $digit }.
       *[other] Dans tous les cas, { $cells } vaut { $digit } : une case qui partage { $unit } avec chacune d’elles ne peut pas valoir { $digit }.
    }

## Singles

step-last-cell = { $house } n’a plus qu’une case vide, { $cell }, et il ne lui manque que le { $digit }.
step-needs = Il manque un { $digit } dans { $house }.
step-barred = Il ne peut pas aller en { $cells }, car { $house } en a déjà un, en { $blocker }.
step-ruled-out-in = Il a déjà été éliminé en { $cells }.
step-only-place = Il ne reste que { $cell }.
step-no-repeat-in-lines = { $cell } ne peut reprendre aucun chiffre de sa ligne ni de sa colonne.
step-no-repeat = { $cell } ne peut reprendre aucun chiffre de sa ligne, de sa colonne ni de son carré.
step-no-repeat-in-any = { $cell } ne peut pas reprendre le chiffre d’une case qui partage { $unit } avec elle.
step-house-has =
    { $count ->
        [one] { $house } contient déjà le { $digits }.
       *[other] { $house } contient déjà les chiffres { $digits }.
    }
step-house-adds =
    { $count ->
        [one] { $house } exclut en plus le { $digits }.
       *[other] { $house } exclut en plus les chiffres { $digits }.
    }
step-ruled-out =
    { $count ->
        [one] Le { $digits } a déjà été éliminé de cette case.
       *[other] Les chiffres { $digits } ont déjà été éliminés de cette case.
    }
step-only-digit = Il ne reste que le { $digit }.

## Locked candidates and subsets

step-locked = Il ne peut aller qu’en { $cells }. Dans tous les cas, ce { $digit } sera aussi dans { $house }, qui ne peut pas en contenir un deuxième.
step-naked-subset = Les cases { $cells } ne peuvent contenir que les chiffres { $digits }. Ces { $size } cases se partageront ces { $size } chiffres, qui ne peuvent donc aller nulle part ailleurs dans { $house }.
step-hidden-subset = Les chiffres { $digits } n’y ont pas d’autres places que { $cells }. Ces { $size } chiffres rempliront ces { $size } cases, sans y laisser de place à un autre chiffre.

## Sums

step-makes =
    { $count ->
        [one] { $cells } vaut { $total }
       *[other] { $cells } font { $total }
    }
step-makes-more =
    { $count ->
        [one] { $cells } vaut
       *[other] { $cells } font
    } { $total } de plus que { $size ->
        [one] { $others }
       *[other] { $others } réunies
    }
step-makes-same =
    { $count ->
        [one] { $cells } vaut
       *[other] { $cells } font
    } autant que { $size ->
        [one] { $others }
       *[other] { $others } réunies
    }
step-sum-in = la somme de { $total } en { $cells }
step-cage-whole =
    { $count ->
        [one] { $cage } n’a qu’une case : { $claim }.
       *[other] { $cage } a { $size } cases : { $claim }.
    }
step-cage-has = { $cage } contient déjà { $placed }, donc { $claim }.
step-houses-make =
    { $count ->
        [one] { $houses } totalise { $total }.
       *[other] { $houses } totalisent { $total }.
    }
step-cages-inside =
    { $count ->
        [one] La cage qui y tient tout entière fait { $total }.
       *[other] Les cages qui y tiennent tout entières font { $total }.
    }
step-cages-across =
    { $count ->
        [one] Comptons { $cages }, qui dépasse : cela fait { $total }.
       *[other] Comptons { $cages }, qui dépassent : cela fait { $total }.
    }
step-sum-so = Donc { $claim }.
step-sum-given = Comme { $placed }, on en déduit que { $claim }.
step-sum-split = En retirant { $cells }, on voit que { $claim }.
step-sum-ways =
    { $count ->
        [one] Avec leurs candidats, la seule combinaison possible est { $ways }.
       *[other] Avec leurs candidats, les seules combinaisons possibles sont { $ways }.
    }
step-sum-leaves = Il reste { $ways }.
step-sum-holds =
    { $count ->
        [one] Elle met un { $digit } en { $cells }.
       *[other] Toutes mettent un { $digit } en { $cells }.
    }
step-sum-short =
    Si { $cell } valait { $digits }, { $count ->
        [one] { $cells } devrait valoir { $totals }, ce qui est impossible.
       *[other] { $cells } devraient faire { $totals }, ce qui est impossible.
    }
step-sum-fails = Si { $cell } valait { $digits }, on ne pourrait pas y arriver.
step-conflict-cell = Prendre { $ways } ne laisserait rien à { $cell }, qui ne peut valoir que { $digits }.
step-conflict-house = Prendre { $ways } ne laisserait aucune place au { $digit } dans { $house }, où il ne peut aller qu’en { $cells }.
step-conflict-sum = Prendre { $ways } empêcherait de compléter { $sum }.
step-sum-needs = Alors { $claim }, car { $cage } n’a pas d’autre façon de faire sa somme.
step-sum-parts = Donc { $claim }, car { $cage } ne peut pas faire sa somme avec à la fois { $digits }.
step-sum-bars = { $opening } { $claim }, sans quoi on ne pourrait plus compléter { $sum }.

## The law of leftovers

step-leftovers-alike =
    { $count ->
        [one] { $lines } contient chaque chiffre une fois, tout comme { $regions }.
       *[other] { $lines } contiennent chaque chiffre { $size } fois, tout comme { $regions }.
    }
step-leftovers =
    { $count ->
        [one] Sans leurs cases communes, on voit que { $inside } contient le même chiffre que { $outside }.
       *[other] Sans leurs cases communes, on voit que { $inside } contiennent les mêmes chiffres que { $outside }.
    }
step-leftovers-owed = Le { $digit } de { $copies } doit se retrouver de l’autre côté, où il ne peut aller qu’en { $cells }.
step-leftovers-spent = Il n’y a plus de place pour un { $digits } en { $known } : il n’y en a donc pas non plus en { $other }.

## Fish

step-fish = Il faut placer le { $digit } { $size } fois dans { $base }, et ce sera forcément dans { $cover }. Or il ne peut y figurer que { $size } fois en tout : il n’y va donc nulle part ailleurs.
step-fish-overlap = Il ne peut pas non plus aller à leur croisement, où un seul { $digit } compterait pour deux.
step-fin-true =
    { $count ->
        [one] Si la nageoire, { $fins }, vaut { $digit },
       *[other] Si l’une des nageoires, { $fins }, vaut { $digit },
    } { $victims ->
        [one] { $cells } ne peut pas valoir { $digit }, car elle partage { $unit } avec cette case.
       *[other] { $cells } ne peuvent pas valoir { $digit }, car elles partagent { $unit } avec cette case.
    }
step-fin-false =
    { $count ->
        [one] Sinon, laissons la nageoire de côté.
       *[other] Sinon, laissons les nageoires de côté.
    }

## Wings and blossoms

step-petal =
    { $count ->
        [one] Si elle vaut { $lost }, { $cells } ne peut plus valoir { $lost } et vaut { $digit }, son seul autre candidat.
       *[other] Si elle vaut { $lost }, il ne reste aux cases { $cells } que les chiffres { $left }, et il les leur faut tous, y compris le { $digit }.
    }
step-remote-pair = Les cases { $cells } ne peuvent valoir que { $either }. Chacune partage { $unit } avec la suivante : les deux chiffres alternent donc tout du long. Les extrémités, { $ends }, se partagent ainsi les chiffres { $digits }, et une case qui partage { $unit } avec chacune d’elles ne peut contenir ni l’un ni l’autre.

## Uniqueness

step-deadly-loop = Si { $cells } ne contenaient que les chiffres { $digits }, on pourrait y échanger ces deux chiffres, et la grille aurait une deuxième solution.
step-deadly-filled =
    { $count ->
        [one] Le chiffre en { $cells } n’est pas un chiffre de départ : il pourrait changer lui aussi.
       *[other] Les chiffres en { $cells } ne sont pas des chiffres de départ : ils pourraient changer eux aussi.
    }
step-deadly-bug = Presque toutes les cases vides ont deux candidats, et presque tous les chiffres manquants ont deux places dans chaque ligne, colonne et carré. Si c’était vrai partout, toute solution aurait une jumelle, formée de l’autre candidat de chaque case.
step-deadly-bug-in-any = Presque toutes les cases vides ont deux candidats, et un chiffre qui manque dans { $unit } y a presque toujours deux places. Si c’était vrai partout, toute solution aurait une jumelle, formée de l’autre candidat de chaque case.
step-deadly-extras = Comme la grille n’a qu’une solution, il faut une exception à ce motif : { $claim }.
step-deadly-avoid = Comme la grille n’a qu’une solution, cela ne peut pas arriver.
step-deadly-one-digit = Une case qui partage { $unit } avec chacune de ces cases ne peut donc pas valoir { $digit }.
step-deadly-naked = Avec la case qui fait exception, { $roof }, cela fait { $size } cases pour les { $size } chiffres { $digits }, qui ne peuvent donc aller nulle part ailleurs dans { $house }.
step-deadly-hidden =
    Une seule des cases { $roof }, au plus, contient donc l’un des chiffres { $digits }. { $count ->
        [one] Dans { $house }, la seule autre case possible pour ces chiffres est { $cells }, qui ne peut rien contenir d’autre.
       *[other] Dans { $house }, les seules autres cases possibles pour ces chiffres sont { $cells }, qui ne peuvent rien contenir d’autre.
    }
step-deadly-locked = L’une des deux le prendra, et l’autre devra faire exception en valant { $digits }.
step-deadly-diagonal = Dans { $lines }, le { $digit } ne peut aller que dans ces quatre cases. Si { $roof } valait { $digit }, les deux vaudraient { $digit } et les deux autres coins vaudraient { $other } : c’est justement le motif à éviter.
step-deadly-corner = Dans { $lines }, le { $digit } ne peut aller que dans ces cases. Si { $corner } valait { $other }, les deux coins alignés avec elle vaudraient { $digit } et le coin opposé vaudrait { $other } : c’est justement le motif à éviter.

## Colouring

step-colours = Donnons des couleurs opposées aux deux cases de chaque paire : { $a } pour { $first }, et { $b } pour { $second }. L’une des couleurs a un { $digit } dans toutes ses cases, l’autre dans aucune.
step-colour-trap = Une case qui partage { $unit } avec une case de chaque couleur ne peut donc pas valoir { $digit }.
step-colour-wrap = Or { $one } et { $other }, toutes deux de couleur A, partagent { $unit } : c’est donc la couleur A qui n’a aucun { $digit }.
step-colour-bridge = Or { $one } (A) et { $other } (C) partagent { $unit } : A et C ne peuvent pas avoir toutes deux les { $digit }. B ou D les a donc, et une case qui partage { $unit } avec une case B et une case D ne peut pas valoir { $digit }.
step-colour-pincer = Or { $one } (A) partage { $unit } avec { $c } (C), tout comme { $other } (A) avec { $d } (D). Que les { $digit } soient en C ou en D, ils ne peuvent pas être en A.

## Sue de Coq, aligned exclusion and templates

step-crossing = Là où { $line } traverse { $block }, { $cells } ne peuvent valoir que { $digits }.
step-sue-de-coq = Il y a tout juste assez de chiffres pour remplir ces { $size } cases sans répétition. Tous y servent donc : { $on_line } dans { $line }, et { $in_block } dans { $block }.
step-aligned = Essayons toutes les façons de remplir { $cells } dans lesquelles { $claim }.
step-aligned-empties = Si { $claims }, il ne reste rien pour { $cell }, qui ne peut valoir que { $digits }.
step-aligned-repeats = Si { $claims }, un chiffre se répète dans une ligne, une colonne ou un carré.
step-aligned-fails = Aucune ne convient.
step-template-reserved = Toutes les façons de placer les { $digit } manquants passent par { $cells }, où aucun autre chiffre ne peut donc aller.
step-template =
    { $count ->
        [one] Il n’y a qu’une façon de placer les { $digit } manquants pour en avoir un par ligne, par colonne et par carré.
       *[other] Il y a { $number } façons de placer les { $digit } manquants pour en avoir un par ligne, par colonne et par carré.
    }
step-template-always =
    { $count ->
        [one] Elle passe par { $cells }.
       *[other] Toutes passent par { $cells }.
    }
step-template-never =
    { $count ->
        [one] Elle ne passe pas par { $cells }.
       *[other] Aucune ne passe par { $cells }.
    }

## Chains

step-suppose = Faisons une hypothèse : { $claim }.
step-last-candidate = Alors { $claim }, le seul candidat qui lui reste.
step-last-place = Alors { $claim }, car le { $digit } n’a plus d’autre place dans { $house }.
step-set-locks = Alors il ne reste aux { $size } cases { $cells } que les chiffres { $digits }, et il les leur faut tous : { $claim }.
step-once-a-house = Donc { $claim }, car { $house } ne peut contenir qu’un { $digit }.
step-once-among-peers =
    { $count ->
        [one] Donc { $claim }, car elle partage { $unit } avec { $cells }.
       *[other] Donc { $claim }, car chacune partage { $unit } avec { $cells }.
    }
step-once-a-cell = Donc { $claim }.
step-chain-absurd = Cela contredit l’hypothèse, donc { $claim }.
step-chain-ends = Ainsi, soit { $first }, soit { $last }. Un candidat qui serait faux dans les deux cas peut être éliminé.
step-chain-one-digit = Ainsi, soit { $first }, soit { $last }. Une case qui partage { $unit } avec chacune de ces cases ne peut pas valoir { $digit }.
step-loop = La chaîne se referme en boucle : si au contraire { $first }, on ne peut plus dire que { $last }, et chaque affirmation ci-dessus s’inverse tour à tour. Elles sont donc toutes vraies ou toutes fausses.
step-either-way = Dans les deux cas, { $claim }.

## The names that players give to some steps

step-name-type = { $name } de type { $number }
step-name-ring = { $name }, fermée en anneau
step-name-x-cycle = X-Cycle
step-name-wxyz-wing = WXYZ-Wing

## Patterns of many digits

step-digits-in-house = { $digits } dans { $house }
step-medusa = Donnons des couleurs opposées aux deux candidats de chaque paire. Couleur A : { $a }. Couleur B : { $b }. L’une des couleurs est vraie partout, l’autre fausse partout.
step-medusa-trap = Un candidat exclu par A comme par B est faux dans les deux cas.
step-medusa-clash = Or avec A, { $one } et { $other }, ce qui est impossible : A est donc fausse.
step-medusa-empties = Or A ne laisserait rien à { $cell }, qui ne peut valoir que { $digits } : A est donc fausse.
step-firework = Si l’on met de côté { $block }, { $lines } n’ont de place pour { $digits } qu’en { $wings }. Si l’un de ces chiffres n’est dans aucune de ces deux cases, la ligne et la colonne en ont besoin dans le carré : il est alors à leur croisement, en { $centre }.
step-fireworks = Ces { $size } chiffres remplissent donc les { $size } cases { $cells }, sans y laisser de place à un autre. Dans le carré, chacun reste sur cette ligne ou cette colonne.
step-locked-sets-cells = Prenons les { $size } cases { $cells }.
step-locked-sets-links = Chacun de leurs candidats est l’un de ceux-ci : { $links }.
step-locked-sets = Un chiffre ne figure qu’une fois par ligne, colonne ou carré : cela fait tout juste { $size } chiffres pour { $size } cases. Elles les prennent tous, et n’en laissent aucun aux autres cases de ces lignes, colonnes ou carrés.
step-exocet-base = Les deux cases de base, { $base }, prennent deux chiffres parmi { $digits }. Chacun des deux doit aussi figurer trois fois dans { $cross }.
step-exocet-covers = Si l’on met de côté { $band }, chaque chiffre n’y figure que deux fois au plus, car il y est confiné ainsi : { $covers }.
step-exocet-targets = Chaque chiffre de la base y figure donc une fois dans { $band }, où il ne peut aller qu’en { $targets }. Ces deux cases cibles ont donc les deux mêmes chiffres que la base.
step-tridagon-cells = Supposons que { $cells } ne contiennent que { $digits }. Chacun de leurs carrés aurait ces trois chiffres sur une diagonale, quitte à ce qu’elle sorte par un bord et rentre par l’autre.
step-tridagon-turns = Lus de haut en bas, les chiffres de deux carrés côte à côte doivent tourner dans le même sens, sinon l’un d’eux se répéterait dans une ligne. Il en va de même pour deux carrés superposés, lus de gauche à droite.
step-tridagon-odd = Les deux lectures s’accordent sur une diagonale descendante, comme dans { $falling }, et s’opposent sur une diagonale montante, comme dans { $rising }. En faisant le tour des quatre carrés, le sens s’inverserait un nombre impair de fois, et ne pourrait pas revenir à lui-même.
step-tridagon-guardians = Il faut donc une exception à ce motif : { $claim }.

## Forcing chains

step-either-case = Soit { $claim }, soit ce n’est pas le cas.
step-every-case =
    { $count ->
        [2] Dans les deux cas, { $claim }.
       *[other] Dans tous les cas, { $claim }.
    }
step-so = Donc
step-also = De plus,
step-cell-taken = { $opening } { $claim }, puisqu’elle vaut { $digit }.
step-digit-taken = { $opening } { $claim }, car { $house } a son { $digit } en { $cell }.
step-digit-caged = { $opening } { $claim }, car le { $digit } de { $cell } ne peut pas se répéter dans une cage.
step-confined-cells = { $opening } { $claim }, car il ne reste à { $cells } que les chiffres { $digits }, et il les leur faut tous les deux.
step-confined-digits = { $opening } { $claim }, car dans { $house } les chiffres { $digits } n’ont plus que { $cells }, et il leur faut ces deux cases.
step-confined-places = { $opening } { $claim }, car les places qui restent au { $digit } dans { $base } sont toutes dans { $cover }.
step-nested = À ce stade, { $claim }, comme le montre un autre raisonnement :
step-denies-supposition = Or nous avions supposé le contraire ({ $claim }) : l’hypothèse est donc fausse.
step-denies-earlier = Or nous avons établi plus haut que { $claim } : l’hypothèse est donc fausse.
