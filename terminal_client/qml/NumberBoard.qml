pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// The recent numbers with the newest large, and under them the hot and the cold.
Item {
    id: board

    required property NumberBoardView view

    objectName: "number board"
    width: 264
    height: 222

    component Heading: Words {
        width: board.width
        height: 18
        size: 13
        color: Theme.faint
        horizontalAlignment: Text.AlignLeft
    }

    component Trend: Item {
        id: trend

        required property string title
        required property color ink
        required property var numbers

        Words {
            width: 62
            height: 36
            text: trend.title
            size: 17
            strong: true
            color: trend.ink
            horizontalAlignment: Text.AlignLeft
        }
        Repeater {
            model: trend.numbers

            BoardNumber {
                required property int index

                objectName: trend.objectName + " " + label
                x: 72 + index * 39
                width: 36
            }
        }
    }

    Heading {
        text: board.view.recent_title
    }
    Repeater {
        model: board.view.recent

        BoardNumber {
            required property int index

            objectName: "recent " + index
            x: index ? 72 + (index - 1) % 5 * 39 : -3
            y: index ? 20 + Math.floor((index - 1) / 5) * 37 : 21
            width: index ? 36 : 71
        }
    }

    Heading {
        y: 99
        text: board.view.trends_title
    }
    Trend {
        objectName: "hot"
        y: 119
        title: board.view.hot_title
        ink: "#ffab70"
        numbers: board.view.hot
    }
    Trend {
        objectName: "cold"
        y: 171
        title: board.view.cold_title
        ink: "#8cc4ff"
        numbers: board.view.cold
    }
}
