import QtQuick
import Livebank

// A wager's box, printed on the cloth. Once the wager is settled, its result joins its title, and why replaces its odds.
// Both then close up, to leave room for the winnings.
Item {
    id: box

    required property string key
    required property string title
    required property bool main
    required property string odds
    required property string limits
    required property bool winning
    required property string result
    required property string why
    required property string tone
    required property string picture
    required x
    required y
    required width
    required height
    property bool open

    signal touched

    objectName: "spot " + key

    Drawing {
        anchors.fill: parent
        picture: box.picture
        opacity: box.open || box.winning ? 1 : 0.6
    }

    Item {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: 2
        width: parent.width - 24
        height: 88

        Words {
            width: parent.width - (net.visible ? net.width + 4 : 0)
            height: net.visible ? 20 : 29
            text: (box.winning ? "★ " : "") + box.title
            size: box.main && !net.visible ? 23 : 17
            minimumPixelSize: 8
            strong: true
            font.capitalization: net.visible && !box.main ? Font.MixedCase : Font.AllUppercase
            font.letterSpacing: net.visible ? 0 : box.main ? 3 : 1
        }
        Lozenge {
            id: net
            visible: box.result !== ""
            anchors.right: parent.right
            y: 1
            width: figure.implicitWidth + 12
            height: 18
            radius: 9
            fill: Theme.night

            Words {
                id: figure
                anchors.centerIn: parent
                text: box.result
                size: box.main ? 14 : 13
                strong: true
                color: Theme.tone_colour(box.tone)
            }
        }
        Words {
            y: net.visible ? 19 : 27
            width: parent.width
            height: 16
            text: box.why || box.odds
            size: net.visible ? 13 : 14
            minimumPixelSize: 8
            color: box.why ? Theme.ink : "#f3dc9a"
        }
        Words {
            y: 54
            width: parent.width
            height: 24
            text: box.limits
            size: 14
            color: "#b3ffffff"
        }
    }

    Target {
        name: [box.title, box.odds, box.limits, box.result].filter(Boolean).join(", ")
        onTouched: box.touched()
    }
}
