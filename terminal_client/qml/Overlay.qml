pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// A page over the felt.
Rectangle {
    id: overlay

    required property OverlayView view
    readonly property real zoom: Theme.zoom(Window.width, Window.height)

    signal buttonPressed(string key)
    signal keyTyped(string key)
    signal escaped

    objectName: "overlay"
    visible: view.title !== ""
    color: "#cc05070b"
    focus: visible

    // How many characters of a scanner's AIM prefix, such as ]I0, are still to come.
    property int prefixLeft: 0

    // A barcode scanner types a voucher's 18 digits, and then Enter, Tab or ETX.
    Keys.onPressed: event => {
        const endsScan = view.entry.length >= 18 && (event.key === Qt.Key_Tab || event.text === "\u0003");
        if (event.text === "]")
            prefixLeft = 2;
        else if (prefixLeft > 0 && /^[0-9A-Za-z]$/.test(event.text))
            prefixLeft -= 1;
        else if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter || endsScan)
            buttonPressed("enter");
        else if (event.key === Qt.Key_Escape)
            escaped();
        else if (event.key === Qt.Key_Down || event.key === Qt.Key_Up)
            rows.flick(0, event.key === Qt.Key_Down ? -900 : 900);
        else if (event.key === Qt.Key_Backspace || /^[0-9.,]$/.test(event.text))
            keyTyped(event.key === Qt.Key_Backspace ? "←" : event.text.replace(",", "."));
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
                objectName: "overlay title"
                width: parent.width
                text: overlay.view.title
                size: overlay.view.huge_title ? 160 : 30
                strong: true
            }
            Words {
                objectName: "overlay text"
                visible: text !== ""
                width: parent.width
                text: overlay.view.text
                size: 20
                wrapMode: Text.WordWrap
                fontSizeMode: Text.FixedSize
            }
            Row {
                anchors.horizontalCenter: parent.horizontalCenter
                visible: overlay.view.cards.length > 0
                height: 270
                spacing: -30

                Repeater {
                    model: overlay.view.cards

                    Image {
                        required property string modelData
                        required property int index
                        readonly property real fromMiddle: index - (overlay.view.cards.length - 1) / 2

                        y: 10 + 7 * fromMiddle * fromMiddle
                        width: 150
                        height: 210
                        rotation: fromMiddle * 7
                        source: "image://cards/" + modelData
                        sourceSize: Qt.size(width * overlay.zoom, height * overlay.zoom)
                    }
                }
            }
            Image {
                visible: overlay.view.picture !== ""
                width: 780
                height: 330
                source: visible ? "data:image/svg+xml," + encodeURIComponent(overlay.view.picture) : ""
                sourceSize: Qt.size(width * overlay.zoom, height * overlay.zoom)
                cache: false
            }
            ListView {
                id: rows
                visible: count > 0
                width: parent.width
                height: 400
                clip: true
                model: overlay.view.rows

                delegate: ResultRow {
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
                visible: overlay.view.keypad
                width: parent.width
                text: overlay.view.entry + "_"
                size: 36
                strong: true
                color: Theme.gold
            }
            Grid {
                visible: overlay.view.keypad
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
                        onTouched: overlay.keyTyped(modelData)
                    }
                }
            }
            Grid {
                anchors.horizontalCenter: parent.horizontalCenter
                columns: Math.max(1, Math.min(3, buttons.count))
                spacing: 12

                Repeater {
                    id: buttons
                    model: overlay.view.buttons

                    TouchButton {
                        required property string key
                        required title
                        required property bool quiet

                        objectName: "overlay " + key
                        width: 250
                        height: 80
                        tint: quiet ? "#2b3547" : "#2a5da8"
                        onTouched: overlay.buttonPressed(key)
                    }
                }
            }
        }
    }
}
