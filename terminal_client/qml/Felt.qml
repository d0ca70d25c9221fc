pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes

Item {
    id: felt

    required property var terminal
    readonly property var values: terminal.values

    objectName: "felt"
    width: values.feltWidth
    height: values.feltHeight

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
                    color: Qt.lighter(felt.values.colour, 1.12)
                }
                GradientStop {
                    position: 1
                    color: Qt.darker(felt.values.colour, 2.1)
                }
            }

            PathRectangle {
                width: felt.width
                height: felt.height
                radius: 22
            }
        }

        ShapePath {
            strokeColor: felt.values.roulette || felt.values.twoSides ? "transparent" : "#40efc75e"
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
        width: felt.values.printedWidth
        text: felt.values.printed
        size: 15
        lineHeight: 1.35
        wrapMode: Text.WordWrap
        fontSizeMode: Text.FixedSize
        horizontalAlignment: Text.AlignLeft
        color: "#ccf3dc9a"
    }

    Words {
        visible: felt.values.bare
        y: 170
        x: 100
        width: 750
        text: felt.values.title.toUpperCase()
        size: 44
        strong: true
        font.letterSpacing: 5
        color: "#55f3dc9a"
    }

    Repeater {
        model: felt.terminal.model("outlines")

        Rectangle {
            required property var item

            x: item.x
            y: item.y
            width: item.width
            height: item.height
            radius: 8
            color: "#14000000"
            border.color: "#40ffffff"
        }
    }

    Repeater {
        model: felt.terminal.model("spots")

        BetSpot {
            open: felt.values.canBet
            pace: felt.values.pace
            onTouched: felt.terminal.touch("spot", item.key)
        }
    }

    RouletteLayout {
        anchors.fill: parent
        visible: felt.values.roulette
        terminal: felt.terminal
    }

    TwoSides {
        anchors.fill: parent
        visible: felt.values.twoSides
        terminal: felt.terminal
    }

    Repeater {
        model: felt.terminal.model("labels")

        HandLabel {}
    }

    Repeater {
        model: felt.terminal.model("cards")

        Card {
            pace: felt.values.pace
            onTouched: felt.terminal.touch("card", item.face)
        }
    }

    Repeater {
        model: felt.terminal.model("stacks")

        ChipStack {}
    }
}
