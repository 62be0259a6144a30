## Bornes des nouvelles grilles

flag-rating = Une cote Sudoku Explainer ou un intervalle, comme 7.2, 7.0-8.5 ou 9-
flag-clues = Un nombre de chiffres donnés ou un intervalle, comme 24 ou 22-25
flag-pattern = La place des chiffres donnés : 81 caractères, x ou un chiffre pour une case donnée et un point pour une case vide
expected-ratings = une cote ou un intervalle, comme 7.2 ou 7.0-8.5
expected-clues = un nombre de chiffres donnés ou un intervalle, comme 24 ou 22-25
expected-pattern = 81 caractères, x pour une case donnée et un point pour une case vide
generate-out-of-bounds = Aucune grille ne peut répondre à tout cela. Il faut au moins 17 chiffres donnés, dans au moins deux des trois lignes de chaque bande, et un motif qui ait la symétrie voulue. Les cotes vont de 1,0 à 11,9 et doivent s’accorder avec la difficulté.
