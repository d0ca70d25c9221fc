pragma ComponentBehavior: Bound
import QtQuick
import "theme.js" as Theme

// Under the player's hands: credit and bet, and then either the chips or the actions.
Item {
    id: dock

    required property var terminal
    readonly property var values: terminal.values

    Figure {
        x: 20
        y: 8
        width: 220
        title: "CREDIT"
        amount: dock.values.credit
        size: 28
    }
    Figure {
        x: 20
        y: 64
        width: 220
        title: "BET"
        amount: dock.values.bet
        size: 22
        ink: Theme.gold
    }

    Row {
        visible: dock.values.betting
        x: 545 - width / 2
        y: 22
        spacing: 14
        opacity: dock.values.canBet ? 1 : 0.35

        Repeater {
            model: dock.terminal.model("rack")

            Chip {
                id: chip

                required property var item

                objectName: "chip " + item.key
                y: item.chosen ? -8 : 0
                width: 84
                color: item.colour
                label: item.label
                Accessible.role: Accessible.RadioButton
                Accessible.name: label

                Rectangle {
                    anchors.fill: parent
                    anchors.margins: -6
                    visible: chip.item.chosen
                    radius: width / 2
                    color: "transparent"
                    border.color: Theme.gold
                    border.width: 3
                }
                MouseArea {
                    anchors.fill: parent
                    anchors.margins: -7
                    onClicked: dock.terminal.touch("chip", chip.item.key)
                }
            }
        }
    }

    Row {
        visible: dock.values.betting
        x: parent.width - width - 12
        y: 16
        spacing: 10

        Repeater {
            model: ["Undo", "Clear", "Rebet"]

            TouchButton {
                required property string modelData

                objectName: modelData.toLowerCase()
                width: 124
                height: 92
                title: modelData
                available: dock.values["can" + modelData]
                onTouched: if (available)
                    dock.terminal.touch(objectName)
            }
        }
    }

    Row {
        x: 260
        y: 16
        spacing: 10

        Repeater {
            model: dock.terminal.model("buttons")

            TouchButton {
                required property var item
                required property int index

                objectName: "action " + item.key
                width: 159
                height: 92
                title: item.title
                detail: item.detail
                available: item.available
                tint: item.stakes ? "#96701a" : ["#1c7d4b", "#2a5da8"][index] ?? "#3c475c"
                onTouched: dock.terminal.touch("action", item.key)
            }
        }
    }

    AmountPicker {
        visible: dock.values.amountTitle !== ""
        x: 250
        width: parent.width - x
        height: parent.height
        terminal: dock.terminal
    }
}
