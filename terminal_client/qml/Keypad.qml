pragma ComponentBehavior: Bound
import QtQuick

// Digits, a decimal point, and a key that takes one back.
Grid {
    id: keypad

    signal typed(string key)

    y: 10
    columns: 3
    spacing: 9

    Repeater {
        model: ["1", "2", "3", "4", "5", "6", "7", "8", "9", ".", "0", "←"]

        TouchButton {
            required property string modelData

            objectName: "key " + modelData
            width: 124
            height: 93
            title: modelData
            size: 34
            onTouched: keypad.typed(modelData)
        }
    }
}
