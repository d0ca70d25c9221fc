import QtQuick
import Livebank

// A wager's box, printed on the cloth. Once the wager is settled, its result joins its title, and why replaces its odds.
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
        id: inside
        anchors.centerIn: parent
        width: parent.width - 24
        height: 88

        Words {
            width: parent.width - (net.visible ? net.width + 4 : 0)
            height: 27
            y: 2
            text: (box.winning ? "★ " : "") + box.title
            size: box.main ? 23 : 17
            minimumPixelSize: 8
            strong: true
            font.capitalization: net.visible && !box.main ? Font.MixedCase : Font.AllUppercase
            font.letterSpacing: net.visible ? 0 : box.main ? 3 : 1
        }
        Rectangle {
            id: net
            visible: box.result !== ""
            anchors.right: parent.right
            y: 6
            width: figure.implicitWidth + 12
            height: 20
            radius: 10
            color: Theme.night

            Words {
                id: figure
                anchors.centerIn: parent
                text: box.result
                size: box.main ? 15 : 13
                strong: true
                color: Theme.tone_colour(box.tone)
            }
        }
        Words {
            y: 27
            width: parent.width
            height: 17
            text: box.why || box.odds
            size: 14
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
