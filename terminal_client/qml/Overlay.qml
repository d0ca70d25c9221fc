import QtQuick
import Livebank

// A page over the table. The header and the meters stay in sight.
Rectangle {
    id: overlay

    required property OverlayView view
    // How many characters of a scanner's AIM prefix, such as ]I0, are still to come.
    property int prefix_left: 0

    signal buttonPressed(string key)
    signal keyTyped(string key)
    signal escaped

    objectName: "overlay"
    width: 1280
    height: 524
    visible: view.title !== ""
    color: "#c805070b"
    focus: visible

    // A barcode scanner types a voucher's 18 digits, and then Enter, Tab or ETX.
    Keys.onPressed: event => {
        const endsScan = view.entry.length >= 18 && (event.key === Qt.Key_Tab || event.text === "\u0003");
        if (event.text === "]")
            prefix_left = 2;
        else if (prefix_left > 0 && /^[0-9A-Za-z]$/.test(event.text))
            prefix_left -= 1;
        else if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter || endsScan)
            buttonPressed("enter");
        else if (event.key === Qt.Key_Escape)
            escaped();
        else if (event.key === Qt.Key_Down || event.key === Qt.Key_Up)
            reading.turn_page(event.key === Qt.Key_Down);
        else if (event.key === Qt.Key_Backspace || /^[0-9.,]$/.test(event.text))
            keyTyped(event.key === Qt.Key_Backspace ? "←" : event.text.replace(",", "."));
    }

    Rectangle {
        x: 130
        y: 6
        width: 1020
        height: overlay.view.headings.length ? 428 : 512
        radius: 18
        border.color: "#a8863a"
        border.width: 2

        gradient: Gradient {
            GradientStop {
                position: 0
                color: "#232a3b"
            }
            GradientStop {
                position: 0.3
                color: Theme.panel
            }
        }

        PageTitle {
            view: overlay.view
            onButtonPressed: key => overlay.buttonPressed(key)
        }
        Item {
            x: 20
            y: 82
            width: 980
            height: 416

            PageMessage {
                visible: !reading.visible && overlay.view.headings.length === 0
                width: overlay.view.keypad ? 560 : parent.width
                height: Math.min(parent.height, buttons.top_edge)
                view: overlay.view
            }
            Keypad {
                visible: overlay.view.keypad
                x: 590
                onTyped: key => overlay.keyTyped(key)
            }
            PageButtons {
                id: buttons
                width: overlay.view.keypad ? 560 : parent.width
                view: overlay.view
                onButtonPressed: key => overlay.buttonPressed(key)
            }
            PageReading {
                id: reading
                anchors.fill: parent
                view: overlay.view
                onSectionChosen: key => overlay.buttonPressed(key)
            }
        }
    }
}
