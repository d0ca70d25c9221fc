import QtQuick
import Livebank

// A title and a value on one line, and any detail under them.
Rectangle {
    id: row

    required property string title
    required property string value
    required property string detail
    required property string tone
    required property int index
    readonly property int line_height: title || value ? 36 : 8

    height: line_height + (detail ? why.height + 9 : 0)
    radius: 6
    color: index % 2 ? "transparent" : "#12ffffff"

    Words {
        x: 12
        width: row.width - figure.width - 36
        height: 36
        text: row.title
        size: row.tone === "heading" ? 20 : 18
        strong: row.detail !== "" || row.tone !== "plain"
        color: row.tone === "heading" ? Theme.gold : Theme.ink
        horizontalAlignment: Text.AlignLeft
    }
    Words {
        id: figure
        x: row.width - 12 - width
        height: 36
        text: row.value
        size: 18
        strong: true
        color: row.tone === "plain" && !row.detail ? Theme.gold : Theme.tone_colour(row.tone)
    }
    Words {
        id: why
        x: 12
        y: row.line_height
        width: row.width - 24
        text: row.detail
        size: 17
        wrapMode: Text.WordWrap
        fontSizeMode: Text.FixedSize
        horizontalAlignment: Text.AlignLeft
    }
}
