pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// The card lies large over the wheel, and turns. It then sinks to the hub, while the wheel brings its number to the top
// and the ball drops into it. The words under the wheel do not wait for that.
Item {
    id: reveal

    required property RevealView view
    required property GridPrintView printed
    required property int pace
    readonly property bool drawn: view.drawn
    // From 0 when the card is drawn, to 1 when all has come to rest.
    property real progress: drawn ? 1 : 0
    readonly property real still_to_turn: Math.pow(1 - progress, 2.5)

    // How far `progress` is through the part of the reveal between `from` and `to`, eased at both ends.
    function part(from: real, to: real): real {
        const through = Math.max(0, Math.min(1, (progress - from) / (to - from)));
        return through * through * (3 - 2 * through);
    }

    objectName: "reveal"
    visible: view.shown
    width: 280
    height: 326

    Behavior on progress {
        enabled: reveal.pace > 0 && reveal.progress === 0

        NumberAnimation {
            duration: 1900
        }
    }

    Item {
        id: wheel
        width: parent.width
        height: width

        Drawing {
            anchors.fill: parent
            picture: reveal.printed.bowl
        }
        Drawing {
            objectName: "rotor"
            anchors.fill: parent
            picture: reveal.printed.rotor
            rotation: (reveal.view.turn_degrees + 360) * (1 - reveal.still_to_turn)
        }
        Lozenge {
            visible: reveal.progress === 1
            x: (wheel.width - width) / 2
            y: 9
            width: 27
            height: 43
            radius: 5
            edge: Theme.gold
            thickness: 3
        }
        Lozenge {
            readonly property real angle: 5 * Math.PI * reveal.still_to_turn
            readonly property real from_hub: 127 - 29 * reveal.part(0.55, 0.85)

            visible: reveal.drawn
            x: wheel.width / 2 + from_hub * Math.sin(angle) - radius
            y: wheel.height / 2 - from_hub * Math.cos(angle) - radius
            width: 14
            height: 14
            radius: 7
            fill: "white"
            edge: "#8f8a7c"
        }
    }

    Item {
        id: holder
        anchors.centerIn: wheel
        width: 200
        height: 280

        transform: Scale {
            origin.x: holder.width / 2
            origin.y: holder.height / 2
            xScale: 1 - 0.47 * reveal.part(0.36, 0.56)
            yScale: xScale
        }

        Repeater {
            model: reveal.view.cards

            Card {
                pace: reveal.pace
            }
        }
    }

    Lozenge {
        y: parent.height - height
        width: parent.width
        height: 38
        radius: 19
        fill: reveal.drawn ? reveal.view.colour : Theme.night
        edge: Theme.gold

        Words {
            objectName: "call"
            anchors.fill: parent
            anchors.leftMargin: 14
            anchors.rightMargin: 14
            text: reveal.view.call
            size: 19
            strong: true
        }
    }
}
