pragma ComponentBehavior: Bound
import QtQuick
import "theme.js" as Theme

Rectangle {
    id: overlay

    required property var terminal
    readonly property var sheet: terminal.sheet
    readonly property real zoom: Theme.zoom(Window.width, Window.height)

    objectName: "sheet"
    visible: sheet.title !== ""
    color: "#cc05070b"
    focus: visible

    // A barcode scanner types the number, and then Enter.
    Keys.onPressed: event => {
        if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter)
            terminal.touch("sheet", "enter");
        else if (event.key === Qt.Key_Escape)
            terminal.touch("sheet", "escape");
        else if (event.key === Qt.Key_Down || event.key === Qt.Key_Up)
            rows.flick(0, event.key === Qt.Key_Down ? -900 : 900);
        else if (event.key === Qt.Key_Backspace || /^[0-9.,]$/.test(event.text))
            terminal.touch("key", event.key === Qt.Key_Backspace ? "←" : event.text.replace(",", "."));
    }

    MouseArea {
        anchors.fill: parent
    }

    Rectangle {
        anchors.centerIn: parent
        width: 840
        height: content.height + 44
        radius: 22
        color: Theme.panel
        border.color: Theme.gold

        Column {
            id: content
            anchors.centerIn: parent
            width: 780
            spacing: 14

            Words {
                objectName: "sheet title"
                width: parent.width
                text: overlay.sheet.title
                size: overlay.sheet.huge ? 160 : 30
                strong: true
            }
            Words {
                objectName: "sheet text"
                visible: text !== ""
                width: parent.width
                text: overlay.sheet.text
                size: 20
                wrapMode: Text.WordWrap
                fontSizeMode: Text.FixedSize
            }
            Row {
                anchors.horizontalCenter: parent.horizontalCenter
                visible: overlay.sheet.cards.length > 0
                height: 270
                spacing: -30

                Repeater {
                    model: overlay.sheet.cards

                    Image {
                        required property string modelData
                        required property int index
                        readonly property real fromMiddle: index - (overlay.sheet.cards.length - 1) / 2

                        y: 10 + 7 * fromMiddle * fromMiddle
                        width: 150
                        height: 210
                        rotation: fromMiddle * 7
                        source: "image://faces/" + modelData
                        sourceSize: Qt.size(width * overlay.zoom, height * overlay.zoom)
                    }
                }
            }
            Image {
                visible: overlay.sheet.picture !== ""
                width: 780
                height: 330
                source: visible ? "data:image/svg+xml," + encodeURIComponent(overlay.sheet.picture) : ""
                sourceSize: Qt.size(width * overlay.zoom, height * overlay.zoom)
                cache: false
            }
            ListView {
                id: rows
                visible: count > 0
                width: parent.width
                height: 400
                clip: true
                model: overlay.sheet.rows

                delegate: ResultRow {
                    required property var modelData

                    item: modelData
                    width: rows.width - 16
                    size: 18
                }

                Rectangle {
                    visible: rows.visibleArea.heightRatio < 1
                    x: rows.width - 6
                    y: rows.visibleArea.yPosition * rows.height
                    width: 6
                    height: rows.visibleArea.heightRatio * rows.height
                    radius: 3
                    color: Theme.faint
                }
            }
            Words {
                visible: overlay.sheet.keypad
                width: parent.width
                text: overlay.sheet.entry + "_"
                size: 36
                strong: true
                color: Theme.gold
            }
            Grid {
                visible: overlay.sheet.keypad
                anchors.horizontalCenter: parent.horizontalCenter
                columns: 3
                spacing: 8

                Repeater {
                    model: ["1", "2", "3", "4", "5", "6", "7", "8", "9", ".", "0", "←"]

                    TouchButton {
                        required property string modelData

                        objectName: "key " + modelData
                        width: 120
                        height: 60
                        title: modelData
                        size: 28
                        onTouched: overlay.terminal.touch("key", modelData)
                    }
                }
            }
            Grid {
                anchors.horizontalCenter: parent.horizontalCenter
                columns: Math.max(1, Math.min(3, overlay.sheet.buttons.length))
                spacing: 12

                Repeater {
                    model: overlay.sheet.buttons

                    TouchButton {
                        required property var modelData

                        objectName: "sheet " + modelData.key
                        width: 250
                        height: 80
                        title: modelData.title
                        tint: ["menu", "close"].includes(modelData.key) ? "#2b3547" : "#2a5da8"
                        onTouched: overlay.terminal.touch("sheet", modelData.key)
                    }
                }
            }
        }
    }
}
