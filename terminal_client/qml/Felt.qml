pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// The felt, with the parts of every layout. Those that the game does not use are empty.
Item {
    id: felt

    required property TerminalScreen terminal
    readonly property FeltView view: terminal.view.table.felt
    property int pace: terminal.view.pace

    objectName: "felt"
    width: view.width
    height: view.height

    Cloth {
        anchors.fill: parent
        colour: felt.view.colour
        rail: felt.view.rail
        emblem: felt.view.emblem
        lamp: felt.view.printed.shown ? 0.385 : 0.5
    }

    FeltPrint {
        view: felt.view.printed
    }

    Repeater {
        model: felt.view.outlines

        Rectangle {
            required x
            required y
            required width
            required height

            radius: 8
            color: "#14000000"
            border.color: "#55f3dc9a"
        }
    }

    Repeater {
        model: felt.view.spots

        BetSpot {
            open: felt.view.can_bet
            pace: felt.pace
            onTouched: felt.terminal.bet(key)
        }
    }

    WagerGrid {
        anchors.fill: parent
        terminal: felt.terminal
    }

    TwoSides {
        anchors.fill: parent
        terminal: felt.terminal
    }

    Repeater {
        model: felt.view.cards
        onItemRemoved: (index, item) => sweeper.sweep_card(item as Card)

        Card {
            required showing
            required travels
            required from_x
            required from_y

            pace: felt.pace
        }
    }

    Repeater {
        model: felt.view.labels

        HandLabel {
            z: 40
            pace: felt.pace
        }
    }

    Repeater {
        model: felt.view.stacks
        onItemRemoved: (index, item) => sweeper.sweep_stack(item as ChipStack)

        ChipStack {
            z: 50
            pace: felt.pace
        }
    }

    Sweeper {
        id: sweeper
        z: 45
        pace: felt.pace
    }
}
