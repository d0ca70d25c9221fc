import QtQuick
import Livebank

// A button with a title, and perhaps an icon and a second line. On a narrow one the icon is above the title.
Item {
    id: button

    property string title
    property string detail
    property string icon
    property string spoken: title + " " + detail
    property bool available: true
    property bool lit
    // What it does to the player's money chooses its colour: a game's `Effect`, "bet" for a new round's, or nothing.
    property string effect
    property int size: stacked ? 13 : 22
    property int detail_size: 17
    property color tint: lit ? "#235cb3" : tints[effect] ?? "#283144"
    readonly property bool stacked: icon !== "" && width < 120
    readonly property color ink: !available ? "#6c7587" : effect === "stake" ? "#1d1403" : effect === "bet" ? Theme.gold : Theme.ink
    readonly property var tints: ({
            "go on": "#17804a",
            "keep": "#235cb3",
            "pass": "#46536b",
            "stake": "#dba93a",
            "bet": "#4a3a14",
            "give up": "#a3242d"
        })

    signal touched

    Bevel {
        anchors.fill: parent
        tint: button.available ? button.tint : "#161b26"
        sunk: area.pressed && button.available
        border.width: button.lit ? 3 : 1
    }
    Icon {
        id: picture
        x: button.stacked ? (button.width - width) / 2 : 18
        y: (button.height - height) / 2 - (button.stacked && button.title ? 10 : 0)
        width: button.stacked || button.height < 70 ? 26 : 34
        name: button.icon
        colour: button.available && !button.effect ? Theme.gold : button.ink
    }
    Column {
        id: lines
        x: button.stacked ? 3 : button.icon ? picture.x + picture.width + 6 : 6
        y: button.stacked ? picture.y + picture.height + 3 : (button.height - height) / 2
        width: button.width - x - (button.stacked ? 3 : 6)

        Words {
            id: heading

            // A title of several words may take two lines, where one would be too small to read.
            readonly property bool wraps: !button.stacked && button.height > 70 && natural.width > 1.15 * width

            width: lines.width
            height: button.stacked ? 18 : wraps ? 46 : Math.ceil(1.3 * button.size)
            text: button.title
            size: button.size
            minimumPixelSize: 8
            strong: true
            color: button.ink
            wrapMode: wraps ? Text.WordWrap : Text.NoWrap
            fontSizeMode: Text.Fit

            TextMetrics {
                id: natural
                font: heading.font
                text: heading.text
            }
        }
        Words {
            width: lines.width
            visible: text !== ""
            text: button.detail
            size: button.detail_size
            strong: button.effect !== ""
            color: button.ink
        }
    }

    Target {
        id: area
        name: button.spoken
        onTouched: button.touched()
    }
}
