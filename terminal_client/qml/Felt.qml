pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Livebank

// The felt, with the parts of every layout. Those that the game does not use are empty.
Item {
    id: felt

    required property TerminalScreen terminal
    readonly property FeltView view: terminal.view.table.felt

    objectName: "felt"
    width: view.width
    height: view.height

    Shape {
        ShapePath {
            strokeColor: "#7a6330"
            strokeWidth: 2

            fillGradient: RadialGradient {
                centerX: felt.width / 2
                centerY: 220
                centerRadius: 620
                focalX: centerX
                focalY: centerY

                GradientStop {
                    position: 0
                    color: Qt.lighter(felt.view.colour, 1.12)
                }
                GradientStop {
                    position: 1
                    color: Qt.darker(felt.view.colour, 2.1)
                }
            }

            PathRectangle {
                width: felt.width
                height: felt.height
                radius: 22
            }
        }

        ShapePath {
            strokeColor: felt.view.has_arc ? "#40efc75e" : "transparent"
            strokeWidth: 2
            fillColor: "transparent"
            startX: 2
            startY: 350

            PathQuad {
                x: 948
                y: 350
                controlX: 475
                controlY: 376
            }
        }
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
