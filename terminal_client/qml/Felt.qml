pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// The felt, with the parts of every layout. Those that the game does not use are empty.
Item {
    id: felt

    required property TerminalScreen terminal
    readonly property FeltView view: terminal.view.table.felt

    objectName: "felt"
    width: view.width
    height: view.height

    Cloth {
        anchors.fill: parent
        colour: felt.view.colour
        rail: felt.view.rail
    }

    Words {
        x: 24
        y: 22
        width: felt.view.printed_width
        text: felt.view.printed
        size: 15
        lineHeight: 1.35
        wrapMode: Text.WordWrap
        fontSizeMode: Text.FixedSize
        horizontalAlignment: Text.AlignLeft
        color: "#ccf3dc9a"
    }

    Words {
        visible: text !== ""
        y: 170
        x: 100
        width: 750
        text: felt.view.watermark
        size: 44
        strong: true
        font.letterSpacing: 5
        color: "#55f3dc9a"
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
            border.color: "#40ffffff"
        }
    }

    Repeater {
        model: felt.view.spots

        BetSpot {
            open: felt.view.can_bet
            pace: felt.terminal.view.pace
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
        model: felt.view.labels

        HandLabel {}
    }

    Repeater {
        model: felt.view.cards

        Card {
            pace: felt.terminal.view.pace
            onTouched: felt.terminal.pick_card(face)
        }
    }

    Repeater {
        model: felt.view.stacks

        ChipStack {}
    }
}
