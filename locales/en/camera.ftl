## The live camera

camera-title = Camera
camera-searching = Point the camera at the whole grid.
camera-reading = Hold still: reading the digits…
camera-struggling = Some digits are hard to read. Move closer, find more light, or take the photo now.
camera-solved = The solution is drawn on your grid.
camera-reveal = Show the solution on the paper
camera-shutter = Take it now
camera-close = Close

## The static site

site-needs-network = This kind of file needs a part of the app that is not on this device yet. Go online once to fetch it, or use a photo.
site-damaged-picture = This picture is cut short or damaged, or too large for this device. Copy it again, or take another.
