pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// Under the player's hands: the chips and betting aids, or the actions; the countdown between them; and the meters.
// `_views/button_places.py` says where each button goes, and why.
Rectangle {
    id: dock

    required property TerminalScreen terminal
    readonly property DockView view: terminal.view.dock

    width: 1280
    height: 120

    gradient: Gradient {
        GradientStop {
            position: 0
            color: "#1b2130"
        }
        GradientStop {
            position: 0.7
            color: Theme.night
        }
    }

    Item {
        visible: dock.view.betting
        y: 6

        Rack {
            x: 12
            chips: dock.view.rack
            open: dock.view.can_bet
            onChosen: cents => dock.terminal.choose_chip(cents)
        }
        Words {
            visible: bet.visible
            x: 792
            width: 120
            height: 76
            text: dock.view.bet_title
            size: 20
            color: Theme.faint
            horizontalAlignment: Text.AlignRight
        }
        Words {
            id: bet
            objectName: "bet here"
            visible: text !== ""
            x: 926
            width: 206
            height: 76
            text: dock.view.bet
            size: 40
            strong: true
            color: Theme.gold
            horizontalAlignment: Text.AlignLeft
        }
        Repeater {
            model: dock.view.aids

            TouchButton {
                required property string key
                required title
                required icon
                required detail
                required available
                required lit
                required property bool costly
                required property real place_x
                required property real place_width
                required property int row

                objectName: key
                x: place_x
                y: row * 57
                width: place_width
                height: costly ? 53 : 76
                size: costly ? 17 : 13
                effect: costly ? "bet" : ""
                onTouched: dock.terminal.use_aid(key)
            }
        }
    }

    Item {
        visible: !second_step.visible
        y: 6

        Repeater {
            model: dock.view.actions

            ActionButton {
                onTouched: dock.terminal.act(key)
            }
        }
    }
    SecondStep {
        id: second_step
        y: 6
        terminal: dock.terminal
    }
    Words {
        objectName: "caption"
        x: 144
        y: 6
        width: 532
        height: 76
        text: dock.view.caption
        size: 24
        color: Theme.faint
    }

    Rectangle {
        visible: !dock.enabled
        width: dock.width
        height: dock.height
        color: "#b005070b"
    }

    Meters {
        y: 86
        view: dock.view.meters
        notice: dock.terminal.view.notice
    }
    Countdown {
        x: 680
        y: dock.terminal.view.countdown.urgent ? -2 : 4
        view: dock.terminal.view.countdown
        pace: dock.terminal.view.pace
    }
}
