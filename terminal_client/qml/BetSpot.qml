import QtQuick
import "theme.js" as Theme

Item {
    id: spot

    required property var item
    property bool open

    signal touched

    objectName: "spot " + item.key
    x: item.x - width / 2
    y: item.y - height / 2
    width: 140
    height: 120
    Accessible.role: Accessible.Button
    Accessible.name: item.title + " " + item.limits
    Accessible.onPressAction: touched()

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

        Words {
            id: result
            anchors.centerIn: parent
            text: spot.item.result
            strong: true
            color: Theme.toneColour(spot.item.tone)
        }
    }

    MouseArea {
        id: area
        anchors.fill: parent
        onClicked: spot.touched()
    }
}
