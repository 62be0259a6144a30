## The whole input

input-empty = L’entrée est vide.
input-no-puzzle = Aucune grille n’a été trouvée dans ce texte. Écrivez 81 cases sur une ligne, ou neuf lignes de neuf cases, avec un 0 ou un point pour chaque case vide.
input-not-text = Ce fichier n’est ni du texte, ni une image, un PDF ou un classeur lisible.
input-workbook-too-large = Le classeur est trop volumineux : la limite est de { $count } Mio après décompression. Enregistrez-le en CSV, qui n’a pas cette limite.
input-bad-workbook = Cette archive est endommagée ou n’est pas un classeur xlsx ou ods.
input-unsupported-workbook = Ce type de document ne peut pas être lu. Enregistrez-le en CSV, sans mot de passe.
input-bad-archive = Le fichier gzip est tronqué ou endommagé. Copiez-le ou téléchargez-le de nouveau.
input-unpacks-too-large = Le fichier gzip dépasse la limite de { $count } fois sa taille une fois décompressé. Décompressez-le d’abord.
input-not-classic = Ce n’est pas une grille classique de 9×9.
input-none-in-format = Cette entrée ne contient aucune grille au format { $name }.

## A place in a text. Each problem follows the place and a colon.

input-at = { $place } : { $problem }
input-place = Ligne { $line }, colonne { $column }
input-place-sheet = Feuille « { $sheet } », cellule { $column }{ $line }
input-not-a-puzzle = cette ligne n’est pas une grille. S’il s’agit d’un commentaire, faites-la commencer par #.
input-cell-count = une grille compte 81 cases, mais celle-ci en a { $count }.
input-row-length = une ligne compte 9 cases, mais celle-ci en a { $count }.
input-row-count = une grille compte 9 lignes, mais celle-ci en a { $count }.
input-uneven-groups = ce groupe de cases n’a pas la bonne longueur. Cherchez une case manquante et une case en trop.
input-bad-cell = une case contient un seul chiffre de 1 à 9, ou bien un 0 ou un point si elle est vide.
input-unclear-edges = des lignes ou des colonnes vides empêchent de savoir où commence la grille. Écrivez 0 dans ses coins vides.
input-rows-or-columns = ces neuf objets peuvent être des lignes comme des colonnes. Enregistrez la grille sous forme d’une liste de neuf lignes.
input-rounded = un tableur a pris cette grille pour un nombre et en a perdu la plupart des chiffres. Mettez la colonne au format texte et saisissez-la de nouveau.
input-bad-progress = ce chiffre, cette annotation ou ce coup ne correspond pas à la grille.
input-diagram = il s’agit du schéma d’une étape, qui ne distingue pas les chiffres de départ. Utilisez la grille elle-même.
input-unclosed = il manque le crochet, la parenthèse ou l’accolade qui ferme ce qui s’ouvre ici.
input-too-deep = les crochets sont imbriqués sur plus de { $count } niveaux.
input-line-too-long = la ligne dépasse la limite de { $count } Mio. Mettez une grille par ligne.
input-unsupported-rule = cette grille a une règle qui n’est pas prise en charge : « { $name } ». Les cages, les régions, les diagonales, les fenêtres et le samouraï le sont.
input-stray-rule = « { $name } » énonce une règle : la grille n’est donc pas lue sans elle. Mettez les règles dans un membre « rules », à côté de « givens ».
input-bad-cage-cell = une cage nomme « { $name } », qui n’est pas une case ou y figure deux fois. Écrivez les cases sous la forme r1c2.
input-stray-regions = ces régions ne suivent aucune grille. Dans une liste, mettez chaque grille irrégulière sur une ligne : ses cases, une barre verticale, puis ses régions.
input-sized-row-length = une ligne de cette grille compte { $size } cases, mais celle-ci en a { $count }.
input-sized-row-count = une grille large de { $size } cases compte { $size } lignes, mais celle-ci en a { $count }.
input-unknown-member = « { $name } » semble mal orthographié. Les membres d’une position sont « givens », « entries », « marks » et « rules ».
input-missing-member = il manque « { $name } ».
input-bad-member = la valeur de « { $name } » n’a pas la bonne forme ou ne correspond pas à la grille.
input-missing-puzzle = cette ligne du tableau n’a pas de grille dans la colonne prévue.
input-bad-answer = cette réponse n’est pas une grille de la bonne taille.
input-unclosed-quote = ce guillemet n’est jamais refermé.
input-malformed = ce texte au format { $name } est tronqué ou endommagé. Copiez-le de nouveau en entier.
input-other-format = ceci n’est pas au format { $name }, qui a été demandé.
input-unsupported-version = cette forme, « { $name } », ne peut pas être lue. Exportez la grille autrement.
input-needs-server = ce lien ne contient pas la grille, seulement un nom que seul le serveur de { $name } connaît. Ouvrez-le et exportez la grille, ou faites une capture d’écran.
input-link-too-long = ce lien dépasse la limite de { $count } caractères. Enregistrez la grille en JSON.
input-too-wide = seules les { $count } premières colonnes d’une feuille sont lues, et cette cellule est au-delà.

## Rules that make no sense. Each follows a colon.

input-rules-size = la taille est { $size }, mais elle doit aller de 4 à 16.
input-rules-no-boxes = une grille de taille { $size } n’a pas de blocs : il lui faut des régions.
input-rules-box-shape = un bloc de { $rows }×{ $columns } n’est qu’une ligne.
input-rules-region-map = les régions couvrent { $count } cases, ce qui ne forme pas un carré.
input-rules-region-size = une région compte { $size } cases, mais celle de { $cell } en a { $count }.
input-rules-windows = un windoku est de taille 9, et non { $size }.
input-rules-too-many-cages = il y a plus de { $count } cages.
input-rules-empty-cage = la cage { $number } n’a aucune case.
input-rules-off-board = une cage contient { $cell }, qui est hors de la grille.
input-rules-cage-size = la cage de { $cell } compte { $count } cases, mais il n’y a que { $size } chiffres.
input-rules-symbols = les symboles doivent être { $size } caractères visibles, tous différents.
input-rules-grid-length = ce type de grille compte { $size } cases, mais celle-ci en a { $count }.
input-rules-grid-symbol = { $cell } contient un chiffre que cette grille n’a pas, ou se trouve hors de la grille.

## Pictures and PDFs

input-not-a-picture = Ce fichier n’est ni une image ni un PDF.
input-unsupported-format = Les fichiers { $format } ne peuvent pas être lus. Enregistrez l’image en JPEG ou en PNG.
input-unsupported-variant = Cette variante du format { $format } ne peut pas être lue. Enregistrez l’image en JPEG ou en PNG ordinaire.
input-cut = Le fichier est incomplet. Copiez-le ou téléchargez-le de nouveau.
input-damaged = Le fichier est endommagé et ne peut pas être décodé.
input-locked = Le PDF est protégé par un mot de passe. Enregistrez-en une copie sans mot de passe.
input-too-many-pixels = L’image est trop grande : { $width } × { $height } pixels, pour une limite de { $limit } au total. Recadrez-la ou réduisez-la.
input-too-many-pages = Le fichier compte plus de { $limit } pages. Découpez-le en fichiers plus petits.
input-side-too-long = L’image est trop longue : un côté peut compter { $limit } pixels au plus. Recadrez-la ou réduisez-la.
input-part-too-large = Une partie de ce PDF dépasse la limite de { $megabytes } Mo après décompression. Enregistrez la page sous forme d’image.

## Results

too-many-to-list = Il y a trop de solutions : la liste peut en compter { $most } au plus. Baissez la limite, ou comptez-les sans les lister.
