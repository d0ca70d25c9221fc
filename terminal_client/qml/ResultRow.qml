import QtQuick
import "theme.js" as Theme

// A title and an amount, and under them why.
Item {
    id: row

    required property var item
    property int plainHeight: 36
    property int size: 15
    readonly property bool lit: item.tone === "lit"

    height: item.detail ? 34 + why.height : plainHeight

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
        width: parent.width - value.width - 8 - 2 * x
        height: value.height
        text: (row.lit ? "▶ " : "") + row.item.title
        size: row.size
        minimumPixelSize: 9
        strong: row.item.detail !== "" || row.item.tone !== "plain"
        color: row.lit || row.item.tone === "heading" ? Theme.gold : Theme.ink
        horizontalAlignment: Text.AlignLeft
    }
    Words {
        id: value
        anchors.right: parent.right
        anchors.rightMargin: row.lit ? 6 : 0
        height: row.item.detail ? 30 : row.plainHeight
        text: row.item.value
        strong: true
        color: Theme.toneColour(row.item.tone)
    }
    Words {
        id: why
        y: 29
        width: parent.width
        text: row.item.detail
        size: row.size - 1
        wrapMode: Text.WordWrap
        fontSizeMode: Text.FixedSize
        horizontalAlignment: Text.AlignLeft
        color: Theme.faint
    }
}
