pragma ComponentBehavior: Bound
import QtQuick

// Clears the felt as a dealer would: the cards go to the discards, and the chips that are left go to the player.
Item {
    id: sweeper

    required property int pace

    objectName: "sweeper"
    // The pace drops as another table arrives, and this table's cards must not slide over that one's felt.
    onPaceChanged: {
        for (const swept of children) {
            swept.visible = false;
        }
    }

    function sweep_card(card: Card): void {
        if (pace && card.shown)
            swept_card.createObject(sweeper, {
                x: card.x,
                y: card.y,
                z: card.z,
                width: card.width,
                height: card.height,
                rotation: card.rotation,
                picture: card.picture,
                pixels: card.pixels
            });
    }

    function sweep_stack(stack: ChipStack): void {
        // A stake that was only set aside has not moved: it has been staked, or released.
        if (!pace || stack.set_aside)
            return;
        if (stack.colours.length)
            sweep_chips(stack, 0, stack.chips);
        if (stack.settled && !stack.lost)
            sweep_chips(stack, stack.beside, stack.moved_chips);
    }

    function sweep_chips(stack: ChipStack, beside: real, chips: var): void {
        swept_chips.createObject(sweeper, {
            x: stack.centre_x - stack.size + beside,
            y: stack.centre_y - stack.size,
            width: 2 * stack.size,
            chips: JSON.stringify(chips)
        });
    }

    Component {
        id: swept_card

        Swept {
            property alias picture: image.source
            property alias pixels: image.sourceSize

            objectName: "swept card"
            to_x: 20
            to_y: 14

            Image {
                id: image
                anchors.fill: parent
            }
        }
    }

    Component {
        id: swept_chips

        Swept {
            id: pile

            // As JSON, since an array that is passed to `createObject` stops being one.
            required property string chips

            objectName: "swept chips"
            height: width
            to_x: 30
            to_y: 500

            Painting {
                anchors.fill: parent
                kind: "stack"
                details: JSON.parse(pile.chips)
            }
        }
    }
}
