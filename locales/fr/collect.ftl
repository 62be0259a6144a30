## Bornes des nouvelles grilles

flag-rating = Une note Sudoku Explainer ou un intervalle, comme 7.2, 7.0-8.5 ou 9-
flag-clues = Un nombre de chiffres de départ ou un intervalle, comme 24 ou 22-25
flag-pattern = La place des chiffres de départ : 81 caractères, x ou un chiffre pour une case donnée et un point pour une case vide
expected-ratings = une note ou un intervalle, comme 7.2 ou 7.0-8.5
expected-clues = un nombre de chiffres de départ ou un intervalle, comme 24 ou 22-25
expected-pattern = 81 caractères, x pour une case donnée et un point pour une case vide
generate-out-of-bounds = Aucune grille ne peut répondre à tout cela. Il faut au moins 17 chiffres de départ, dans au moins deux des trois lignes de chaque bande, et un motif qui ait la symétrie voulue. Les cotes vont de 1,0 à 11,9 et doivent s’accorder avec la difficulté.

## Commandes pour auteurs et collectionneurs

help-canonical = Donner la forme commune à tous les déguisements d’une grille
help-filter = Garder les grilles d’une liste qui remplissent toutes les conditions
help-minimise = Retirer les chiffres de départ dont une grille peut se passer
help-candidates = Montrer les chiffres que prend chaque case dans au moins une solution
examples-canonical = sudokulens canonical --format line grilles.txt
examples-filter =
    sudokulens filter --rating 7.0-8.5 --clues 22-25 --format line grilles.txt
    sudokulens filter --distinct --minimal anciennes.txt nouvelles.txt -o toutes.txt
    sudokulens filter --needs x-wing --format csv tableau.csv
examples-minimise = sudokulens minimise --seed 3 grille.txt
examples-candidates = sudokulens candidates brouillon.txt
flag-minimal = Ne garder que les grilles sans chiffre de départ superflu
flag-distinct = Écarter une grille déjà vue, même déguisée
collect-no-sukaku = Cette commande ne regarde que les chiffres de départ, or cette grille est définie par ses candidats. Ajoutez --marks notes pour les ignorer.
canonical-classic-only = Seules les grilles classiques ont une forme canonique, qui permet de reconnaître un déguisement.
filter-kept = Grilles gardées : { $kept } sur { $all }.
minimised = { $count ->
        [0] Aucun chiffre de départ n’est superflu : la grille en garde { $left }.
        [one] Un chiffre de départ a été retiré, et il en reste { $left }. Aucun autre n’est superflu.
       *[other] { $count } chiffres de départ ont été retirés, et il en reste { $left }. Aucun autre n’est superflu.
    }
true-candidates = Chaque case vide montre les chiffres qu’elle prend dans au moins une solution.
rating-opening = Jusqu’au premier chiffre, elle obtient { $ep } (EP), et sa première étape { $ed } (ED).
