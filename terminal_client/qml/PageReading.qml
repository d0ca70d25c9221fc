pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// A page to read: its contents on the left, and the open section's cards and rows on the right.
Item {
    id: reading

    required property OverlayView view
    readonly property real left_edge: contents.count ? 296 : 0

    signal sectionChosen(string key)

    function turn_page(down: bool): void {
        list.turn_page(down);
    }

    visible: list.count > 0 || contents.count > 0

    Repeater {
        id: contents
        model: reading.view.sections

        Rectangle {
            id: entry

            required property string key
            required property string title
            required property string value
            required property string tone
            required property bool lit
            required property string detail
            required property int index
            readonly property real pitch: Math.min(60, reading.height / Math.max(1, contents.count))

            objectName: "overlay " + key
            y: index * pitch
            width: 280
            height: pitch - 3
            radius: 8
            color: lit ? "#235cb3" : "#1f2635"
            border.color: Theme.ink
            border.width: lit ? 2 : 0

            Words {
                x: 12
                width: entry.width - 28 - figure.width
                height: figure.height
                text: entry.title
                size: entry.value ? 15 : 17
                strong: entry.lit
                horizontalAlignment: Text.AlignLeft
            }
            Words {
                x: 12
                y: entry.height / 2
                width: entry.width - 24
                height: entry.height / 2 - 2
                text: entry.detail
                size: 13
                color: entry.lit ? Theme.ink : Theme.faint
                horizontalAlignment: Text.AlignLeft
            }
            Words {
                id: figure
                x: entry.width - 12 - width
                width: entry.value ? 96 : 0
                height: entry.detail ? entry.height * 0.62 : entry.height
                text: entry.value
                strong: true
                color: Theme.tone_colour(entry.tone)
                horizontalAlignment: Text.AlignRight
            }
            Target {
                name: entry.title + " " + entry.value
                onTouched: reading.sectionChosen(entry.key)
            }
        }
    }
    Flow {
        id: hands
        x: reading.left_edge
        width: reading.width - x
        spacing: 16

        Repeater {
            id: hand_row
            model: reading.view.hands

            SmallHand {
                card_width: hand_row.count > 4 ? 40 : 66
                name_room: hand_row.count > 3 ? 0 : 180
            }
        }
    }
    RowList {
        id: list
        x: reading.left_edge
        y: hand_row.count ? hands.height + 8 : 0
        width: reading.width - x
        height: reading.height - y
        rows: reading.view.rows
        title: reading.view.section_title
        up_name: reading.view.up_name
        down_name: reading.view.down_name
    }
}
