pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// One celebration, from start to end. With reduced motion it is a still picture.
Item {
    id: show

    required property CelebrationView view
    required property int pace
    required property int duration
    readonly property int tier: view.tier
    readonly property bool grand: tier > 2
    property real elapsed: pace ? 0 : duration
    readonly property real entrance: Math.min(1, elapsed / 260)
    readonly property int step: Math.floor(elapsed / (30 * tier))

    signal touched

    objectName: "win " + tier
    width: 1280
    height: 720

    NumberAnimation on elapsed {
        running: show.pace > 0
        // A plain win is still, once it has come in.
        to: show.tier > 1 ? show.duration : 260
        duration: to
    }

    Painting {
        visible: show.grand
        y: show.tier > 3 ? 0 : 76
        width: 1280
        height: show.tier > 3 ? 720 : 524
        opacity: show.entrance
        smooth_scaling: false
        kind: "rays"
        details: show.tier > 3 ? ["#b3142b", 1, 72, 604] : ["#5a2aa8", 0.88, 0, 524]
    }

    // Takes the touches on what is hidden, where they could place a bet unseen.
    Item {
        x: show.grand ? 0 : plate.x - width / 2
        y: show.grand ? 76 : plate.y - height / 2
        width: show.grand ? 1280 : plaque.width
        height: show.grand ? 524 : plaque.height

        TapHandler {
            gesturePolicy: TapHandler.WithinBounds
            onPressedChanged: if (pressed)
                show.touched()
        }
    }

    Repeater {
        model: show.pace ? [0, 0, 12, 22, 36][show.tier] : 0

        // Each coin is thrown up from the plaque, or for a jackpot falls from above. Its number scatters its path.
        Painting {
            id: coin

            required property int index
            readonly property real across: (index * 0.7549) % 1 * 2 - 1
            readonly property real chance: (index * 0.5698) % 1
            readonly property real flights: Math.max(0, show.elapsed / (1500 + 700 * chance) - (index * 0.4142) % 1 * (show.grand ? 1 : 0.3))
            readonly property real flown: show.grand ? flights % 1 : Math.min(1, flights)
            readonly property bool falls: show.tier > 3

            width: (show.grand ? 40 : 26) + 10 * (index % 3)
            height: width
            x: (falls ? 640 + across * (520 + 100 * flown) : plate.x + across * (100 + flown * 190 * show.tier)) - width / 2
            y: falls ? -70 + 800 * flown * (0.5 + flown / 2) : plate.y - (520 + 340 * chance) * flown + 1000 * flown * flown
            opacity: flown > 0 ? Math.min(1, 6 * (1 - flown)) : 0
            kind: "coin"

            transform: Scale {
                origin.x: coin.width / 2
                xScale: 0.25 + 0.75 * Math.abs(Math.cos(show.elapsed / 190 + coin.index))
            }
        }
    }

    Item {
        id: plate
        x: show.grand ? 640 : show.view.centre_x
        y: 76 + (show.grand ? 322 : show.view.centre_y)
        opacity: show.entrance
        scale: 0.7 + 0.3 * show.entrance

        Painting {
            id: plaque
            anchors.centerIn: parent
            width: [0, 380, 540, 620, 780][show.tier]
            height: [0, 66, 92, 130, 156][show.tier]
            kind: "plaque"
        }
        Painting {
            x: show.grand ? -width / 2 : plaque.x + 30
            y: show.grand ? plaque.y - height : -height / 2
            width: [0, 150, 240, 760, 1060][show.tier]
            height: [0, 32, 54, 140, 210][show.tier]
            kind: "title"
            details: [show.view.title]
            Accessible.role: Accessible.StaticText
            Accessible.name: show.view.title
        }
        Words {
            objectName: "won"
            anchors.fill: plaque
            anchors.leftMargin: show.grand ? 30 : plaque.width * 0.5
            anchors.rightMargin: 30
            text: show.view.counting[show.step] ?? show.view.amount
            size: [1, 30, 46, 80, 100][show.tier]
            strong: true
            color: "#fff3c4"
        }
        Words {
            visible: show.grand
            x: -width / 2
            y: plaque.height / 2 + 6
            width: 1000
            text: show.view.detail
            size: 28
            strong: true
            style: Text.Outline
            styleColor: "#2a1503"
        }
    }
}
