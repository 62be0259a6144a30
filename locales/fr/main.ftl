## Notation

cell = L{ $row }C{ $column }
list-and = { $items } et { $last }
list-or = { $items } ou { $last }
thousands-separator = { "\u00A0" }
decimal-separator = ,

## Levels and scales

level-beginner = débutant
level-expert = expert
level-master = maître
level-extreme = extrême
label-easy = facile
label-medium = moyen
label-hard = difficile
label-diabolical = diabolique
symmetry-none = aucune
symmetry-rotational = centrale
symmetry-quarter-turn = quart de tour
symmetry-mirror = miroir
symmetry-diagonal = diagonale
symmetry-full = complète
method-fast = rapide
method-backtrack = retour arrière
band-easy = facile
band-medium = moyen
band-hard = difficile
band-ultra-hard = ultra-difficile

## Results

unsolvable-clash = Il n’y a pas de solution : un chiffre figure deux fois dans une ligne, une colonne ou un carré. Les cases en conflit sont { $cells }.
unsolvable-remove-one = Il n’y a pas de solution, bien qu’aucun chiffre ne soit en double. { $count ->
        [one] Sans le chiffre de départ en { $cells }, il y en aurait une.
       *[other] Il suffirait de retirer l’un de ces chiffres de départ pour qu’il y en ait une : { $cells }.
    }
unsolvable-remove-all = Il n’y a pas de solution, bien qu’aucun chiffre ne soit en double. Plusieurs chiffres de départ sont faux : il y en aurait une en retirant à la fois { $cells }.
solutions-exactly = { $count ->
        [one] Il y a exactement une solution.
       *[other] Il y a { $number } solutions.
    }
solutions-more-than = { $count ->
        [one] Il y a plus d’une solution.
        [1000000] Il y a plus d’un million de solutions.
       *[other] Il y a plus de { $number } solutions.
    }
solutions-differ = Elles diffèrent sur { $count } cases : il manque peut-être un chiffre de départ.
needs-unique = Il faut pour cela une grille à solution unique.
maybe-misread = Comparez la grille à l’image : un chiffre est peut-être mal lu ou masqué.
mistakes = { $count ->
        [one] Un de vos chiffres est faux : { $cells }.
       *[other] { $count } de vos chiffres sont faux : { $cells }.
    }
mistakes-doubtful = { $count ->
        [one] Le chiffre en { $cells } semble faux, mais il est difficile à lire.
       *[other] Les chiffres en { $cells } semblent faux, mais ils sont difficiles à lire.
    }
mistakes-unless-misread = { $count ->
        [one] D’après la grille lue, le chiffre en { $cells } semble faux.
       *[other] D’après la grille lue, les chiffres en { $cells } semblent faux.
    }
reading-pivotal = La solution dépend de { $cells }, dont la lecture est incertaine.
confirm-first = { $count ->
        [one] Confirmez ou corrigez cette case, puis redemandez un indice.
       *[other] Confirmez ou corrigez ces cases, puis redemandez un indice.
    }
reading-outside = { $count ->
        [one] { $cells } est hors de l’image.
       *[other] { $cells } sont hors de l’image.
    }
reading-covered = { $count ->
        [one] { $cells } semble masquée.
       *[other] { $cells } semblent masquées.
    }
supply-unseen = Indiquez les chiffres qui y sont imprimés, ou reprenez la photo.
check-unconfirmed = { $count ->
        [one] Aucune erreur trouvée, mais { $cells } n’a pas pu être vérifiée : elle est difficile à lire.
       *[other] Aucune erreur trouvée, mais { $cells } n’ont pas pu être vérifiées : elles sont difficiles à lire.
    }
struck = { $count ->
        [one] Le bon chiffre manque parmi les candidats notés en { $cells }.
       *[other] Les bons chiffres manquent parmi les candidats notés en { $cells }.
    }
mend-first = Corrigez d’abord cela, puis redemandez un indice.
mended = Les étapes partent de votre grille, une fois cela effacé.
backtrack-stats = Le retour sur trace a fait { $calls } appels et essayé { $tried } chiffres.
backtrack-abandoned = Le retour sur trace a été arrêté, car tout essayer pourrait prendre des années.
trace-clash = { $cell } : pas le { $digit }, car { $house ->
        [row] sa ligne
        [column] sa colonne
       *[box] son carré
    } en a déjà un, en { $other }.
trace-place = { $cell } : le { $digit } convient. On l’écrit et on continue.
trace-undo = Plus rien ne convient. On revient en { $cell } et on efface le { $digit }.
trace-goes-on = La recherche continue : ajoutez --events-from { $next } pour voir la suite.
check-complete = La grille est complète et juste. Bravo !
check-nothing = Il n’y a encore aucun chiffre à vérifier. La grille elle-même est valide : elle a exactement une solution.
check-so-far = Aucune erreur pour l’instant. { $left ->
        [one] Il reste une case.
       *[other] Il reste { $left } cases.
    }
explained = { $count ->
        [one] Grille résolue en une étape, sans rien deviner.
       *[other] Grille résolue en { $count } étapes, sans rien deviner.
    }
stuck = Les techniques choisies ne mènent pas plus loin : il reste { $left ->
        [one] une case vide
       *[other] { $left } cases vides
    }.
stuck-next = La technique la plus simple pour continuer est « { $name } », du niveau { $level }.
candidates-left = Candidats restants
marks-candidates = Les annotations ont été prises pour tous les candidats de leurs cases.
marks-notes = Les annotations ont été prises pour de simples notes, qui n’excluent rien.
marks-clues = Les annotations ont été prises pour les données d’un Sukaku.
unsolvable-marks = Aucune solution ne respecte les annotations, et les chiffres de départ seuls en ont plusieurs.
step-technique-is = La technique à employer : { $name }.
rating-words = { $label ->
        [easy] Cette grille est facile.
        [medium] Cette grille est de difficulté moyenne.
        [hard] Cette grille est difficile.
       *[diabolical] Cette grille est diabolique.
    } Technique la plus difficile à employer : { $hardest }.
rating-full = La grille est déjà pleine : il n’y a rien à évaluer.
rating-se = Elle obtient { $se } sur l’échelle de Sudoku Explainer, qui note l’étape la plus dure : facile sous 1,5, moyen sous 2,5, difficile sous 5,0 et diabolique jusqu’à 12 environ.
richter-value = Sur l’échelle de Richter, η vaut { $eta } (intervalle à 95 % de { $low } à { $high }) : niveau { $band }.
richter-provisional = Sur l’échelle de Richter, η vaut environ { $eta } (de { $low } à { $high }, niveau { $band }), mais trop peu de trajectoires ont abouti pour en être sûr. Accordez plus de temps.
richter-lower-bound = Sur l’échelle de Richter, η dépasse { $low }, soit au moins le niveau { $band } : trop peu de trajectoires ont abouti pour en dire plus. Accordez plus de temps.
richter-meaning = Cette échelle mesure combien de temps un solveur analogique erre dans le chaos, et chaque unité multiplie cette durée par dix : facile jusqu’à 1, moyen jusqu’à 2, difficile jusqu’à 3, puis ultra-difficile. Trajectoires arrivées à la solution avant l’instant { $horizon } : { $solved } sur { $runs }.

## Failures

no-grid = Aucune grille de sudoku n’a été trouvée dans cette image. Reprenez la photo bien de face, sous une lumière uniforme, avec toute la grille visible et nette ; ou indiquez ses quatre coins.
other-size = La grille de cette image fait { $cells }×{ $cells }, mais aucun sudoku n’a pu y être lu. Si c’en est un, de 4×4 à 16×16, reprenez la photo de plus près, bien nette et sous une lumière uniforme.
unread-rules = Cette grille a des règles qui ne sont pas lues (points, lignes, signes ou cases grisées), et ses chiffres seuls ne suffisent pas à la résoudre. S’il ne s’agit que de décor, indiquez son genre, par exemple --rules classic.
unread-rules-needless = Cette grille semble avoir des règles qui ne sont pas lues (points, lignes ou signes). Ses chiffres suffisent à la résoudre.
other-rules = Le jeu de cette image semble avoir des règles qui ne sont pas lues, comme les opérations d’un KenKen ou les signes d’un futoshiki. Si c’est un sudoku, reprenez la photo avec toute la grille visible et rien dessus.
no-such-puzzle = Il n’y a pas de grille n° { $wanted } : cette entrée en contient { $count }.
too-many-puzzles = Une requête peut porter sur { $most } grilles au plus.
stopped = Le calcul s’est arrêté avant la fin : il a été annulé, ou le temps imparti est écoulé.
stopped-rating = L’évaluation s’est arrêtée avant la fin. La grille obtient au moins { $se } sur l’échelle de Sudoku Explainer.
generate-contradictory = Aucune grille de cette difficulté ne demande cette technique. Choisissez l’une ou l’autre.
generate-unsuited = Ces techniques ne peuvent pas terminer une grille de ce type. Elles doivent comprendre celle que la grille demande, un moyen de remplir une case et, pour un killer, un moyen d’employer ses sommes. Une technique propre aux cages ou aux régions demande ces règles.
generate-classic-only = Seules les grilles classiques se créent par note, par nombre de chiffres de départ ou par motif. Demandez plutôt une difficulté.
generate-too-small = Aucune grille aussi difficile n’a été trouvée dans une si petite taille. Demandez plus facile, ou plus grand.
generate-no-boxes = Une grille de taille { $size } n’a pas de blocs réguliers. Demandez une grille irrégulière, ou une autre taille.
generate-no-such-kind = Impossible de créer une telle grille : { $why }
generate-samurai = Un samouraï est fait de grilles 9×9 à blocs réguliers. Il ne peut être ni irrégulier, ni d’une autre taille.
generate-boxes = Un bloc doit avoir autant de cases que la grille a de chiffres, et une grille irrégulière n’a pas de blocs réguliers.
generate-short = La recherche s’est arrêtée avec { $made } { $made ->
        [one] grille créée
       *[other] grilles créées
    } sur { $wanted }. Accordez plus de temps, ou demandez quelque chose de moins rare.

## Options

option-unknown-command = La commande « { $word } » n’existe pas.
option-unknown = L’option « { $word } » n’existe pas.
option-bad-value = L’option « { $option } » ne peut pas valoir « { $word } ». Elle attend { $expected }.
did-you-mean = Vouliez-vous dire « { $word } » ?
expected-number = un nombre entier de { $least } à { $most }
expected-number-from = un nombre entier, { $least } ou plus
expected-switch = true ou false
expected-to-digit = true, false ou auto
expected-seconds = un nombre de secondes supérieur à 0
expected-overrule = une case et un chiffre, comme L3C4=7 (L3C4=0 vide la case)
expected-corners = le x et le y de quatre coins en pixels, comme 10,10,590,12,595,600,8,590
