import QtQuick
import Livebank

Item {
    id: spot

    required property string key
    required property real centre_x
    required property real centre_y
    required property int size
    required property string title
    required property string limits
    required property bool takes_chips
    required property string result
    required property string tone
    property bool open
    property int pace: 1

    signal touched

    objectName: "spot " + key
    x: centre_x - width / 2
    y: centre_y - height / 2
    width: 140
    height: 120

    Rectangle {
        anchors.centerIn: parent
        width: spot.size
        height: width
        radius: spot.takes_chips ? width / 2 : 16
        color: area.pressed ? "#33ffffff" : "#22000000"
        border.width: spot.takes_chips ? 3 : 2
        border.color: spot.open && spot.takes_chips ? Theme.gold : "#66ffffff"

        Words {
            anchors.centerIn: parent
            width: parent.width - 12
            text: spot.limits
            size: 13
            color: "#ccffffff"
        }
    }

    // The winnings slide in from the dealer's side.
    Chip {
        readonly property bool won: spot.tone === "win"

        x: spot.width / 2 + 22
        y: won ? 12 : -150
        width: 44
        color: "#b8860b"
        label: "+"
        visible: won

        Behavior on y {
            NumberAnimation {
                duration: 350 * spot.pace
                easing.type: Easing.OutCubic
            }
        }
    }

    Words {
        y: spot.height / 2 + 53
        width: parent.width
        text: spot.title
        size: 15
        strong: true
    }

    Rectangle {
        parent: spot.parent
        z: 30
        x: spot.x + (spot.width - width) / 2
        y: spot.y + spot.height / 2 + 24
        visible: spot.result !== ""
        width: net.implicitWidth + 20
        height: 26
        radius: 13
        color: Theme.night
        border.color: net.color
        scale: visible ? 1 : 0.4

        // A win pops up; a loss only appears.
        Behavior on scale {
            NumberAnimation {
                duration: spot.tone === "win" ? 320 * spot.pace : 0
                easing.type: Easing.OutBack
                easing.overshoot: 4
            }
        }

        Words {
            id: net
            anchors.centerIn: parent
            text: spot.result
            strong: true
            color: Theme.tone_colour(spot.tone)
        }
    }

    Target {
        id: area
        enabled: spot.takes_chips
        name: spot.title + " " + spot.limits
        onTouched: spot.touched()
    }
}
