pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// Under the player's hands: credit and bet, and then either the chips or the actions.
Item {
    id: dock

    required property TerminalScreen terminal
    readonly property DockView view: terminal.view.dock

    component SlipButton: TouchButton {
        width: 124
        height: 92
    }

    Repeater {
        model: dock.view.figures

        Figure {
            required property int index
            required property string key
            required title
            required amount
            required property bool highlighted

            x: index % 2 ? 150 : 16
            y: index < 2 ? 10 : 66
            width: index % 2 ? 98 : 126
            name: key
            size: index < 2 ? 24 : 18
            ink: highlighted ? Theme.gold : Theme.ink
        }
    }

    Words {
        x: 260
        y: 109
        width: 1008
        height: 16
        text: dock.terminal.view.notice
        size: 12
        color: Theme.faint
    }

    Row {
        visible: dock.view.betting
        x: 560 - width / 2
        y: 18
        spacing: 14
        opacity: dock.view.can_bet ? 1 : 0.35

        Repeater {
            model: dock.view.rack

            Chip {
                id: chip

                required property int cents
                required label
                required property color colour
                required property bool chosen

                objectName: "chip " + cents
                y: chosen ? -8 : 0
                width: 84
                color: colour

                Rectangle {
                    anchors.fill: parent
                    anchors.margins: -6
                    visible: chip.chosen
                    radius: width / 2
                    color: "transparent"
                    border.color: Theme.gold
                    border.width: 3
                }
                Target {
                    anchors.margins: -7
                    name: chip.label
                    onTouched: dock.terminal.choose_chip(chip.cents)
                }
            }
        }
    }

    Row {
        visible: dock.view.betting
        x: parent.width - width - 12
        y: 12
        spacing: 10

        SlipButton {
            objectName: "undo"
            title: dock.view.undo_title
            available: dock.view.can_undo
            onTouched: if (available)
                dock.terminal.undo()
        }
        SlipButton {
            objectName: "clear"
            title: dock.view.clear_title
            available: dock.view.can_clear
            onTouched: if (available)
                dock.terminal.clear()
        }
        SlipButton {
            objectName: "rebet"
            title: dock.view.rebet_title
            available: dock.view.can_rebet
            onTouched: if (available)
                dock.terminal.rebet()
        }
    }

    Row {
        visible: dock.view.picker.title === ""
        x: 260
        y: 12
        spacing: 10

        Repeater {
            model: dock.view.actions

            TouchButton {
                id: action

                required property string key
                required title
                required detail
                required property string hint
                required available
                required property int index

                objectName: "action " + key
                width: 159
                height: 92
                tint: detail !== "" ? "#96701a" : ["#1c7d4b", "#2a5da8"][index] ?? "#3c475c"
                onTouched: dock.terminal.act(key)

                Rectangle {
                    visible: action.hint !== ""
                    x: 14
                    y: -9
                    width: parent.width - 2 * x
                    height: 20
                    radius: 10
                    color: Theme.ink

                    Words {
                        objectName: "hint " + action.key
                        anchors.fill: parent
                        text: action.hint
                        size: 14
                        strong: true
                        color: Theme.night
                    }
                }
                Shortcut {
                    enabled: action.visible && action.enabled
                    sequence: String(action.index + 1)
                    autoRepeat: false
                    onActivated: action.touched()
                }
            }
        }
    }

    AmountPicker {
        visible: dock.view.picker.title !== ""
        x: 250
        width: parent.width - x
        height: 108
        terminal: dock.terminal
    }
}
