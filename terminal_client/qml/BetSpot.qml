import QtQuick
import Livebank

// Where one wager's chips go, with its name under it, and what it came to once it is settled.
Item {
    id: spot

    required property string key
    required property real centre_x
    required property real centre_y
    required property int size
    required property string shape
    required property string title
    required property string limits
    required property bool takes_chips
    required property string result
    required property string tone
    required property bool cleared
    property bool open
    property int pace: 1

    signal touched

    objectName: "spot " + key
    x: centre_x - width / 2
    y: centre_y - height / 2
    width: 140
    height: 120

    Painting {
        anchors.centerIn: parent
        width: 148
        height: spot.size + 16
        kind: "spot"
        details: [spot.shape, spot.open && spot.takes_chips]
        opacity: area.pressed ? 0.6 : 1
    }

    Words {
        anchors.centerIn: parent
        width: spot.size - 18
        text: spot.limits
        size: 14
        color: "#e6f6ecd0"
    }

    Words {
        x: -12
        y: spot.height / 2 + 46
        width: parent.width + 24
        height: 18
        text: spot.title
        size: 14
        strong: true
        font.capitalization: Font.AllUppercase
        font.letterSpacing: 0.6
        color: "#f6ecd0"
    }

    // Beside the stake, on any chips that are paid; or in its place once it has all been taken.
    Rectangle {
        parent: spot.parent
        z: 55
        x: spot.centre_x + (spot.cleared ? -width / 2 : Math.max(34, 72 - width / 2))
        y: spot.centre_y + (spot.cleared ? -13 : 19)
        visible: spot.result !== ""
        opacity: visible ? 1 : 0
        width: net.implicitWidth + 16
        height: 26
        radius: 13
        color: spot.tone === "win" ? "#0b6336" : "#e60b0e14"
        border.color: spot.tone === "win" ? Theme.gold : "#66ffffff"

        Behavior on opacity {
            enabled: spot.pace > 0

            NumberAnimation {
                duration: 700
                easing.type: Easing.InQuart
            }
        }

        Words {
            id: net
            anchors.centerIn: parent
            text: spot.result
            strong: true
        }
    }

    Target {
        id: area
        enabled: spot.takes_chips
        name: spot.title + " " + spot.limits
        onTouched: spot.touched()
    }
}
