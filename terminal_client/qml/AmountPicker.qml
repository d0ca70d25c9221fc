import QtQuick
import Livebank

// Takes the place of the actions while the player sets an amount for less. The cards stay in view.
Rectangle {
    id: picker

    required property TerminalScreen terminal
    readonly property AmountPickerView view: terminal.view.dock.picker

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
            title: picker.view.back_title
            onTouched: picker.terminal.cancel_amount()
        }
        TouchButton {
            objectName: "less"
            width: 92
            height: 92
            title: "−"
            size: 40
            onTouched: picker.terminal.step_amount(-1)
        }

        MouseArea {
            id: slider
            width: 424
            height: 92
            onPressed: mouse => picker.terminal.slide_amount((mouse.x - 22) / track.width)
            onPositionChanged: mouse => picker.terminal.slide_amount((mouse.x - 22) / track.width)

            Rectangle {
                id: track
                anchors.centerIn: parent
                width: slider.width - 44
                height: 8
                radius: 4
                color: Theme.rule
            }
            Rectangle {
                x: track.width * picker.view.fraction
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
            onTouched: picker.terminal.step_amount(1)
        }
        TouchButton {
            objectName: "confirm"
            width: 226
            height: 92
            title: picker.view.title
            detail: picker.view.amount
            tint: "#96701a"
            onTouched: picker.terminal.confirm_amount()
        }
    }
}
