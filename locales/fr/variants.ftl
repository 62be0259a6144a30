## Kinds of puzzle

kind-classic = classique
kind-diagonal = diagonal
kind-windoku = windoku
kind-jigsaw = irrégulier
kind-killer = killer
kind-samurai = samouraï
kind-plain = Sudoku { $size }×{ $size }
kind-named = Sudoku { $size }×{ $size } : { $kinds }

## Why there is no solution, or more than one

unsolvable-clash-rules = Il n’y a pas de solution : un chiffre figure deux fois là où les règles ne l’admettent qu’une. Les cases en conflit sont { $cells }.
unsolvable-cage-sum = Il n’y a pas de solution : la cage en { $cell } doit faire { $sum }, or { $count ->
        [one] un seul chiffre fait
       *[other] { $count } chiffres différents font
    } de { $least } à { $most }.
unsolvable-cage-digits = Il n’y a pas de solution : la cage en { $cell } ne peut pas être remplie, vu sa somme et les chiffres placés dedans et autour.
unsolvable-total = Il n’y a pas de solution : les cages totalisent { $found }, alors que les chiffres de la grille entière font { $expected }.
unsolvable-house-total = Il n’y a pas de solution : les cages qui remplissent { $house } totalisent { $found }, alors que ses chiffres font { $expected }.
unsolvable-cages = Il n’y a pas de solution, quels que soient les chiffres de départ : { $count ->
        [one] la cage en { $cells } ne peut pas faire sa somme.
       *[other] les cages en { $cells } ne peuvent pas toutes faire leur somme.
    }
unsolvable-layout = Il n’y a pas de solution, quels que soient les chiffres de départ et les sommes : aucune grille ne convient à ces formes.
unique-as = Avec les règles du sudoku { $kinds }, elle a exactement une solution. Si c’est une grille de ce genre, ajoutez --rules { $ids }.
maybe-misread-rules = Comparez la grille à l’image : un chiffre, une somme ou un trait est peut-être mal lu ou masqué.

## Results

count-cut-short = Le décompte s’est arrêté là, avant la fin.
scales-classic-only = Les échelles de Sudoku Explainer et de Richter ne valent que pour les grilles 9×9 classiques : il n’y a donc pas de note.

## Failures

size-other = Cette grille fait { $size }×{ $size }, et non { $wanted }×{ $wanted }. Pour l’accepter, ajoutez l’option --size any.
size-samurai = Cette grille est un samouraï, et non une seule grille { $wanted }×{ $wanted }. Pour l’accepter, ajoutez l’option --size any.
rules-refused = Ces règles sont impossibles : { $problem }
rules-not-given = --rules indique { $kind ->
        [jigsaw] un sudoku irrégulier, mais aucune région n’a été trouvée
        [killer] un killer, mais aucune cage n’a été trouvée
       *[samurai] un samouraï, mais ses cinq grilles n’ont pas été trouvées
    } dans l’entrée.
set-no-cell = --set désigne { $cell }, une case que cette grille n’a pas.
set-no-digit = --set met un chiffre trop grand en { $cell } : ceux de cette grille vont jusqu’à { $size }.
set-no-cage = --set donne une somme pour { $cell }, qui n’est dans aucune cage.
backtrack-classic-only = L’algorithme scolaire ne vaut que pour les grilles 9×9 classiques. Retirez --method backtrack.
batch-several = Cette ligne contient plus d’une grille.
batch-no-board = { $count } nombres ne remplissent aucune grille à blocs. Une grille classique en compte 81.
batch-no-digit = Le nombre en { $cell } n’est pas un chiffre de cette grille. Une case vide s’écrit 0.
batch-classic-only = Seule une grille classique de 9×9 peut être déguisée.
batch-other-answer = La réponse n’a pas la taille de sa grille.

## Options

expected-size = « any », ou un nombre entier de 4 à 16
expected-box = les lignes et les colonnes d’un bloc de 4 à 16 cases, par exemple 2x3
flag-size = La taille à accepter ou à créer : de 4 à 16, ou any pour toutes (par défaut any avec --format grid, sinon 9)
flag-rules = Le genre de la grille, si l’entrée ne le dit pas ou est mal lue, ou le genre à créer : { $choices }
flag-box = Les lignes et les colonnes d’un bloc, si l’entrée ne le dit pas, par exemple 3x2
