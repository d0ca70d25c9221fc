import QtQuick
import "theme.js" as Theme

Item {
    id: spot

    required property var item
    property bool open
    property int pace: 1

    signal touched

    objectName: "spot " + item.key
    x: item.x - width / 2
    y: item.y - height / 2
    width: 140
    height: 120

    Rectangle {
        anchors.centerIn: parent
        width: spot.item.size
        height: width
        radius: spot.item.takesChips ? width / 2 : 16
        color: area.pressed ? "#33ffffff" : "#22000000"
        border.width: spot.item.takesChips ? 3 : 2
        border.color: spot.open && spot.item.takesChips ? Theme.gold : "#66ffffff"

        Words {
            anchors.centerIn: parent
            width: parent.width - 12
            text: spot.item.limits
            size: 13
            color: "#ccffffff"
        }
    }

    // The winnings slide in from the dealer's side.
    Chip {
        readonly property bool won: spot.item.tone === "win"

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
        text: spot.item.title
        size: 15
        strong: true
    }

    Rectangle {
        parent: spot.parent
        z: 30
        x: spot.x + (spot.width - width) / 2
        y: spot.y + spot.height / 2 + 24
        visible: spot.item.result !== ""
        width: result.implicitWidth + 20
        height: 26
        radius: 13
        color: Theme.night
        border.color: result.color
        scale: visible ? 1 : 0.4

        // A win pops up; a loss only appears.
        Behavior on scale {
            NumberAnimation {
                duration: spot.item.tone === "win" ? 320 * spot.pace : 0
                easing.type: Easing.OutBack
                easing.overshoot: 4
            }
        }

        Words {
            id: result
            anchors.centerIn: parent
            text: spot.item.result
            strong: true
            color: Theme.toneColour(spot.item.tone)
        }
    }

    Target {
        id: area
        enabled: spot.item.takesChips
        name: spot.item.title + " " + spot.item.limits
        onTouched: spot.touched()
    }
}
