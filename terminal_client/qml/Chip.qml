pragma ComponentBehavior: Bound
import QtQuick
import Livebank

Rectangle {
    id: chip

    property string label

    height: width
    radius: width / 2
    border.color: Qt.darker(color, 1.8)

    Repeater {
        model: 8

        Item {
            required property int index

            anchors.fill: parent
            rotation: index * 45

            Rectangle {
                x: (chip.width - width) / 2
                y: 1
                width: chip.width * 0.15
                height: chip.width * 0.11
                radius: 1
                color: Theme.ink
                antialiasing: true
            }
        }
    }

    Rectangle {
        anchors.centerIn: parent
        width: chip.width * 0.7
        height: width
        radius: width / 2
        color: Qt.darker(chip.color, 1.25)
        border.color: "#99ffffff"
    }

    Words {
        anchors.centerIn: parent
        width: chip.width * 0.66
        text: chip.label
        size: Math.max(13, chip.width * 0.27)
        minimumPixelSize: 7
        strong: true
    }
}
