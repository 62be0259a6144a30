## The whole input

input-empty = L’entrée est vide.
input-no-puzzle = Aucune grille n’a été trouvée dans ce texte. Écrivez 81 cases sur une ligne, ou neuf lignes de neuf cases, avec un 0 ou un point pour chaque case vide.
input-not-text = Ce fichier n’est ni du texte, ni une image, un PDF ou un classeur lisible.
input-workbook-too-large = Le classeur est trop volumineux : la limite est de { $count } Mio après décompression. Enregistrez-le en CSV, qui n’a pas cette limite.
input-bad-workbook = Cette archive est endommagée ou n’est pas un classeur xlsx ou ods.
input-unsupported-workbook = Ce type de document ne peut pas être lu. Enregistrez-le en CSV, sans mot de passe.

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
