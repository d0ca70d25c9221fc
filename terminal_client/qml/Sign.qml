import QtQuick
import Livebank

// The table's sign: its name, its limits and any jackpot. It has the shape of a video picture.
Rectangle {
    id: sign

    required property SignView view
    readonly property bool has_meter: view.meter !== ""

    objectName: "sign"
    visible: view.title !== ""
    width: 288
    height: 162
    radius: 16
    border.color: "#a8863a"
    border.width: 2

    gradient: Gradient {
        GradientStop {
            position: 0
            color: "#20242f"
        }
        GradientStop {
            position: 1
            color: "#07080c"
        }
    }

    Words {
        x: 16
        y: 10
        width: 256
        height: 18
        text: sign.view.table
        size: 13
        font.capitalization: Font.AllUppercase
        font.letterSpacing: 2
        color: Theme.faint
    }
    Words {
        x: 14
        y: 28
        width: 260
        height: sign.has_meter ? 26 : 44
        text: sign.view.title
        size: sign.has_meter ? 19 : 23
        strong: true
    }
    Rectangle {
        x: 14
        y: sign.has_meter ? 58 : 78
        width: 260
        height: sign.has_meter ? 64 : 70
        radius: 10
        color: "black"
        border.color: "#55efc75e"

        Words {
            x: 8
            y: 5
            width: 244
            height: 18
            text: sign.has_meter ? sign.view.meter_title : sign.view.limits_title
            size: 12
            font.letterSpacing: 2
            color: Theme.faint
        }
        Words {
            objectName: "sign figure"
            x: 8
            y: 21
            width: 244
            height: parent.height - 25
            text: sign.has_meter ? sign.view.meter : sign.view.limits
            size: 34
            strong: true
            color: Theme.gold
        }
    }
    Words {
        visible: sign.has_meter
        x: 14
        y: 126
        width: 260
        height: 28
        text: sign.view.limits
        size: 19
        strong: true
    }
}
