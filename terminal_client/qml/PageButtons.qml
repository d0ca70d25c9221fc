pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// A page's buttons, in columns under any headings. The last of the four rows is for those that cost money.
Item {
    id: grid

    required property OverlayView view
    readonly property real pitch: Math.min(440, (width + 14) / Math.max(1, view.columns))
    readonly property real margin: (width + 14 - pitch * view.columns) / 2
    // Where the highest button starts, so that the page's message can have the room above it.
    readonly property real top_edge: view.columns ? row_top(view.first_row) : 1000

    signal buttonPressed(string key)

    function row_top(row: int): real {
        return 40 + 96 * row;
    }

    Repeater {
        model: grid.view.headings

        Words {
            required property string modelData
            required property int index

            x: grid.margin + index * grid.pitch
            width: grid.pitch - 14
            height: 36
            text: modelData
            size: 15
            font.capitalization: Font.AllUppercase
            font.letterSpacing: 2
            color: Theme.faint
        }
    }
    Repeater {
        model: grid.view.buttons

        TouchButton {
            required property string key
            required title
            required detail
            required icon
            required lit
            required available
            required property bool costly
            required property int column
            required property int row

            objectName: "overlay " + key
            x: grid.margin + column * grid.pitch
            y: grid.row_top(row)
            width: grid.pitch - 14
            height: 86
            size: costly ? 26 : 22
            effect: costly ? "stake" : ""
            onTouched: grid.buttonPressed(key)
        }
    }
}
