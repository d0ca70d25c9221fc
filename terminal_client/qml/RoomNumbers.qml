pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// The recent numbers with the newest large, and under them the hot and the cold.
RoomPanel {
    id: board

    required property NumberBoardView view

    heading: view.recent_title
    heading_width: 450

    component Trend: Row {
        id: trend

        required property string title
        required property color ink
        required property var numbers

        y: 162
        spacing: 2

        Words {
            width: 92
            height: 62
            text: trend.title
            size: 32
            strong: true
            color: trend.ink
            horizontalAlignment: Text.AlignLeft
        }
        Repeater {
            model: trend.numbers

            BoardNumber {
                objectName: trend.objectName + " " + label
                width: 62
            }
        }
    }

    Words {
        x: 474
        y: 6
        width: parent.width - 490
        height: 36
        text: board.view.trends_title
        size: 28
        color: Theme.faint
        horizontalAlignment: Text.AlignRight
    }
    Repeater {
        model: board.view.recent

        BoardNumber {
            required property int index

            objectName: "recent " + index
            x: index ? 48 + index * 81 : 12
            y: index ? 57 : 42
            width: index ? 78 : 108
        }
    }
    Trend {
        objectName: "hot"
        x: 16
        title: board.view.hot_title
        ink: "#ffab70"
        numbers: board.view.hot
    }
    Trend {
        objectName: "cold"
        x: 444
        title: board.view.cold_title
        ink: "#8cc4ff"
        numbers: board.view.cold
    }
}
