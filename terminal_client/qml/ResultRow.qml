import QtQuick
import Livebank

// A title and an amount, and under them why.
Item {
    id: row

    required property string title
    required property string value
    required property string detail
    required property string tone
    property int plainHeight: 36
    property int size: 15
    readonly property bool lit: tone === "lit"

    height: detail ? 34 + why.height : plainHeight

    Rectangle {
        width: parent.width
        height: 1
        color: Theme.rule
    }
    Rectangle {
        anchors.fill: parent
        visible: row.lit
        radius: 4
        color: "#40efc75e"
    }
    Words {
        x: row.lit ? 6 : 0
        width: parent.width - figure.width - 8 - 2 * x
        height: figure.height
        text: (row.lit ? "▶ " : "") + row.title
        size: row.size
        minimumPixelSize: 9
        strong: row.detail !== "" || row.tone !== "plain"
        color: row.lit || row.tone === "heading" ? Theme.gold : Theme.ink
        horizontalAlignment: Text.AlignLeft
    }
    Words {
        id: figure
        anchors.right: parent.right
        anchors.rightMargin: row.lit ? 6 : 0
        height: row.detail ? 30 : row.plainHeight
        text: row.value
        strong: true
        color: Theme.tone_colour(row.tone)
    }
    Words {
        id: why
        y: 29
        width: parent.width
        text: row.detail
        size: row.size - 1
        wrapMode: Text.WordWrap
        fontSizeMode: Text.FixedSize
        horizontalAlignment: Text.AlignLeft
        color: Theme.faint
    }
}
