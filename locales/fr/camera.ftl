## The live camera

camera-title = Appareil photo
camera-searching = Cadrez la grille en entier.
camera-reading = Ne bougez plus : lecture des chiffres…
camera-struggling = Certains chiffres se lisent mal. Rapprochez-vous, cherchez plus de lumière, ou prenez la photo.
camera-solved = La solution est dessinée sur votre grille.
camera-reveal = Afficher la solution sur le papier
camera-shutter = Prendre maintenant
camera-close = Fermer

## The static site

site-needs-network = Ce type de fichier demande une partie de l’application qui n’est pas encore sur cet appareil. Connectez-vous une fois pour la récupérer, ou utilisez une photo.
site-damaged-picture = Cette image est tronquée, abîmée ou trop grande pour cet appareil. Copiez-la de nouveau, ou prenez-en une autre.
