import QtQuick
import Livebank

// Takes the place of the actions to question a ruinous one, or to set an amount for less. The cards stay in view.
Item {
    id: step

    required property TerminalScreen terminal
    readonly property SecondStepView view: terminal.view.dock.second_step

    visible: view.title !== ""
    width: 1280
    height: 76

    TouchButton {
        objectName: "cancel"
        x: step.view.back_x
        width: step.view.back_width
        height: step.height
        title: step.view.back_title
        effect: "keep"
        onTouched: step.terminal.go_back()
    }

    Rectangle {
        visible: step.view.question !== ""
        x: 144
        width: 532
        height: step.height
        radius: 12
        color: "#3a1d10"
        border.color: Theme.tone_colour("alert")

        Words {
            objectName: "question"
            Accessible.role: Accessible.AlertMessage
            Accessible.name: text + " " + step.view.warning
            x: 12
            y: 8
            width: 508
            height: 34
            text: step.view.question
            size: 24
            strong: true
            color: Theme.tone_colour("alert")
        }
        Words {
            objectName: "warning"
            x: 12
            y: 42
            width: 508
            height: 26
            text: step.view.warning
            size: 18
        }
    }

    Row {
        visible: step.view.question === ""
        x: 144
        spacing: 8

        TouchButton {
            objectName: "less"
            width: 80
            height: step.height
            title: "−"
            size: 40
            onTouched: step.terminal.step_amount(-1)
        }
        Item {
            objectName: "slider"
            width: 356
            height: step.height

            Rectangle {
                id: track
                anchors.centerIn: parent
                width: parent.width - knob.width
                height: 10
                radius: 5
                color: Theme.rule
            }
            Bevel {
                id: knob
                x: track.width * step.view.fraction
                anchors.verticalCenter: parent.verticalCenter
                width: 46
                height: width
                radius: width / 2
                tint: "#dba93a"
            }
            MultiPointTouchArea {
                function follow(fingers: var) {
                    step.terminal.slide_amount((fingers[0].x - track.x) / track.width);
                }

                anchors.fill: parent
                onPressed: fingers => follow(fingers)
                onUpdated: fingers => follow(fingers)
            }
        }
        TouchButton {
            objectName: "more"
            width: 80
            height: step.height
            title: "+"
            size: 40
            onTouched: step.terminal.step_amount(1)
        }
    }

    TouchButton {
        objectName: "confirm"
        x: step.view.place_x
        width: step.view.place_width
        height: step.height
        title: step.view.title
        detail: step.view.detail
        effect: step.view.effect === "stake" ? "stake" : "give up"
        onTouched: step.view.question ? step.terminal.insist() : step.terminal.confirm_amount()
    }
}
