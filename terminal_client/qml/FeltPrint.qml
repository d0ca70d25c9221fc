import QtQuick
import Livebank

// What is printed on a card game's cloth. Between rounds the logo has the middle; then it makes way for the cards.
Item {
    id: printing

    required property PrintView view

    visible: view.shown

    // Both logos stay painted, so that a round's first card does not wait for one.
    FeltLogo {
        opacity: printing.view.bare ? 1 : 0
        x: 172
        y: 44
        width: 640
        height: 260
        view: printing.view.logo
    }
    FeltLogo {
        opacity: printing.view.bare || printing.view.logo_covered ? 0 : 0.9
        x: printing.view.logo_x
        y: printing.view.logo_y
        width: printing.view.logo_width
        height: printing.view.logo_height
        view: printing.view.logo
        Accessible.ignored: true
    }
    Painting {
        objectName: "printed rules"
        x: 16
        y: (printing.view.bare ? 336 : printing.view.rules_y) - 32
        width: 952
        height: 74
        kind: "rules"
        details: [printing.view.headline, printing.view.rules]
        Accessible.role: Accessible.StaticText
        Accessible.name: printing.view.headline + ". " + printing.view.rules
    }
}
