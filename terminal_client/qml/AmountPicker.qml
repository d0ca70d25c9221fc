import QtQuick
import "theme.js" as Theme

// Takes the place of the actions while the player sets an amount for less. The cards stay in view.
Rectangle {
    id: picker

    required property var terminal
    readonly property var values: terminal.values

    color: Theme.night

    MouseArea {
        anchors.fill: parent
    }

    Row {
        x: 10
        y: 12
        spacing: 10

        TouchButton {
            objectName: "cancel"
            width: 130
            height: 92
            title: picker.values.words.back
            onTouched: picker.terminal.touch("cancel")
        }
        TouchButton {
            objectName: "less"
            width: 92
            height: 92
            title: "−"
            size: 40
            onTouched: picker.terminal.touch("step", -1)
        }

        MouseArea {
            id: slider
            width: 424
            height: 92
            onPressed: mouse => picker.terminal.touch("slide", (mouse.x - 22) / track.width)
            onPositionChanged: mouse => picker.terminal.touch("slide", (mouse.x - 22) / track.width)

            Rectangle {
                id: track
                anchors.centerIn: parent
                width: slider.width - 44
                height: 8
                radius: 4
                color: Theme.rule
            }
            Rectangle {
                x: track.width * picker.values.amountFraction
                anchors.verticalCenter: parent.verticalCenter
                width: 44
                height: 44
                radius: 22
                color: Theme.gold
            }
        }

        TouchButton {
            objectName: "more"
            width: 92
            height: 92
            title: "+"
            size: 40
            onTouched: picker.terminal.touch("step", 1)
        }
        TouchButton {
            objectName: "confirm"
            width: 226
            height: 92
            title: picker.values.amountTitle
            detail: picker.values.amount
            tint: "#96701a"
            onTouched: picker.terminal.touch("confirm")
        }
    }
}
