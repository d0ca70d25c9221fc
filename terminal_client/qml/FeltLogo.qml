import QtQuick
import Livebank

// A game's name and emblem, in gold on the cloth.
Painting {
    required property LogoView view

    visible: view.title !== ""
    kind: "logo"
    details: [view.title, view.large_words, view.lettering, view.emblem]
    Accessible.role: Accessible.Graphic
    Accessible.name: view.title
}
