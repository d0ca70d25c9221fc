pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// The round's results and the paytables. The view gives each row its height, so all fit and nothing scrolls.
Rectangle {
    id: panel

    required property PanelView view

    objectName: "panel"
    radius: 16
    color: "#d9090b10"
    border.color: "#66c9a94e"

    Repeater {
        model: panel.view.rows

        Item {
            id: row

            required property string title
            required property string value
            required property string detail
            required property string tone
            required property string kind
            required y
            required height
            readonly property bool heading: kind === "heading"
            readonly property bool total: kind === "total"
            readonly property bool lit: tone === "lit"
            readonly property real first_line: detail ? Math.min(26, height * 0.54) : height

            x: 14
            width: panel.width - 28

            Rectangle {
                anchors.fill: parent
                anchors.margins: 1
                anchors.leftMargin: -7
                anchors.rightMargin: -7
                visible: row.lit || row.total
                radius: 8
                color: row.lit ? "#40efc75e" : "#1affffff"
            }
            Rectangle {
                visible: row.heading
                y: row.height - 2
                width: row.width
                height: 1
                color: "#66c9a94e"
            }
            Words {
                width: row.width - (row.value ? figure.width + 8 : 0)
                height: row.first_line
                text: (row.lit ? "▶ " : "") + row.title
                size: row.heading ? 14 : 15
                minimumPixelSize: 8
                strong: row.kind !== "pays" || row.lit
                font.capitalization: row.heading ? Font.AllUppercase : Font.MixedCase
                font.letterSpacing: row.heading ? 1 : 0
                color: row.lit || row.heading ? Theme.gold : row.kind === "pays" ? "#d5dae3" : Theme.ink
                horizontalAlignment: Text.AlignLeft
            }
            Words {
                id: figure
                anchors.right: parent.right
                height: row.first_line
                text: row.value
                size: row.total ? 22 : 16
                strong: true
                color: Theme.tone_colour(row.tone)
            }
            Words {
                y: row.first_line - 2
                width: row.width
                height: row.height - y
                visible: text !== ""
                text: row.detail
                size: 13
                minimumPixelSize: 8
                wrapMode: Text.WordWrap
                fontSizeMode: Text.Fit
                horizontalAlignment: Text.AlignLeft
                color: Theme.faint
            }
        }
    }
}
