pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// A racetrack over a grid of wagers. Under the sign is the board of numbers, or during a round the reveal.
Item {
    id: layout

    required property TerminalScreen terminal
    readonly property WagerGridView view: terminal.view.table.felt.grid

    component Placed: Drawing {
        required x
        required y
        required width
        required height
    }

    visible: view.shown

    Repeater {
        model: layout.view.printed.pictures

        Placed {}
    }
    Repeater {
        model: layout.view.printed.cells

        Item {
            id: cell

            required property string key
            required property string label
            required property int size
            required x
            required y
            required width
            required height

            objectName: "cell " + key

            Words {
                anchors.fill: parent
                anchors.margins: 4
                text: cell.label
                size: cell.size
                strong: true
            }
        }
    }

    Repeater {
        model: layout.view.veils

        Placed {
            cache: false
        }
    }
    Repeater {
        model: layout.view.glows

        Placed {
            required property string key

            objectName: "glow " + key
        }
    }

    Words {
        visible: results.count === 0
        x: 90
        y: 63
        width: 808
        height: 64
        text: layout.view.caption
        size: 18
        color: "#e6f3dc9a"
    }
    Repeater {
        model: results.count ? null : layout.view.track.sections

        Column {
            id: section

            required property string key
            required property string title
            required property string cost
            required x
            required y
            required width
            required height

            objectName: "cell " + key
            topPadding: 12

            Words {
                width: section.width
                text: section.title
                size: 19
                strong: true
                color: "#f3dc9a"
            }
            Words {
                width: section.width
                text: section.cost
                size: 14
            }
        }
    }
    Lozenge {
        visible: results.count > 0
        x: 71
        y: 62
        width: 846
        height: 66
        fill: Theme.panel
    }
    Row {
        x: 494 - width / 2
        y: 71
        spacing: 56

        Repeater {
            id: results
            model: layout.view.results.rows

            SummaryRow {
                width: 228
                size: 17
            }
        }
    }

    FeltLogo {
        x: 964 - width
        y: 177
        width: picker.width ? 470 : 940
        height: 30
        view: layout.view.printed.logo
    }
    Words {
        objectName: "grid rules"
        x: 964 - width
        y: 205
        width: picker.width ? 470 : 940
        height: 20
        text: layout.view.rules
        size: layout.view.pointing ? 16 : 14
        strong: layout.view.pointing
        color: layout.view.pointing ? Theme.ink : "#e6f3dc9a"
    }

    GridTouches {
        width: 974
        height: parent.height
        terminal: layout.terminal
    }
    NeighboursPicker {
        id: picker
        x: 24
        y: 179
        view: layout.view.track
        onPicked: neighbours => layout.terminal.choose_neighbours(neighbours)
    }

    Rectangle {
        visible: !layout.view.reveal.shown
        x: 980
        y: 178
        width: 288
        height: 334
        radius: 14
        color: Theme.panel
        border.color: Theme.rule

        NumberBoard {
            x: 12
            y: 6
            view: layout.view.board
        }
        Rectangle {
            x: 12
            y: 230
            width: 264
            height: 1
            color: Theme.rule
        }
        Column {
            x: 12
            y: last.count ? 232 : 236

            Words {
                visible: last.count > 0
                width: 264
                height: 20
                text: layout.view.last_round.title
                size: 13
                color: Theme.gold
                horizontalAlignment: Text.AlignLeft
            }
            Repeater {
                id: last
                model: layout.view.last_round.rows

                SummaryRow {
                    width: 264
                    size: 14
                }
            }
            Repeater {
                model: last.count ? null : layout.view.printed.odds

                SummaryRow {
                    width: 264
                }
            }
        }
    }

    Reveal {
        x: 978
        y: 180
        view: layout.view.reveal
        printed: layout.view.printed
        pace: layout.terminal.view.pace
    }

    // The felt draws its chips over this layout, so what chips must not hide is a child of the felt.
    Item {
        parent: layout.parent
        z: 100

        Lozenge {
            visible: layout.view.pointing
            x: layout.view.pointer_x - radius
            y: layout.view.pointer_y - radius
            width: 42
            height: 42
            edge: "white"
            thickness: 3
        }
        Repeater {
            model: layout.view.markers

            Marker {
                pace: layout.terminal.view.pace
            }
        }
    }
}
