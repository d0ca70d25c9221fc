<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-made, and not checked by a native speaker. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
<name>Livebank</name>
<message><source> or </source><translation>或</translation></message>
<message><source>0 section</source><translation>0区</translation></message>
<message><source>00 section</source><translation>00区</translation></message>
<message><source>1 to 18</source><translation>1至18</translation></message>
<message><source>18, 19 or 20</source><translation>18、19或20点</translation></message>
<message><source>19 to 36</source><translation>19至36</translation></message>
<message><source>1st 12</source><translation>第一打</translation></message>
<message><source>21 in seven or more cards</source><translation>七张及以上21点</translation></message>
<message><source>21 wins</source><translation>21点获胜</translation></message>
<message><source>2nd 12</source><translation>第二打</translation></message>
<message><source>3rd 12</source><translation>第三打</translation></message>
<message><source>8 or 9 on two cards is a natural, and then neither hand draws.</source><translation>头两张牌为8点或9点即为天牌，双方都不再补牌。</translation></message>
<message><source>9, 10 or 11, no aces</source><translation>9、10或11点，无A</translation></message>
<message><source>A Banker win with 6 pays {odds}</source><translation>庄以6点获胜时{odds}</translation></message>
<message><source>A bead for each round, down each column in turn: P for Player, B for Banker and T for a tie.</source><translation>每局一颗珠，逐列自上而下排列，标明闲、庄或和。</translation></message>
<message><source>A card was corrected, and the dealer is burning the extra cards.</source><translation>一张牌已更正，荷官正在销去多余的牌。</translation></message>
<message><source>A card was drawn early. You will get your full time again.</source><translation>有牌被提前抽出。您将重新获得完整的时间。</translation></message>
<message><source>A card was not read. The dealer is seeing to it.</source><translation>一张牌未被读取，荷官正在处理。</translation></message>
<message><source>A dealer's nine high pushes</source><translation>庄家9高牌时为和局</translation></message>
<message><source>A decision rests on that card; the round can only be voided</source><translation>已有决定基于该牌；本局只能作废</translation></message>
<message><source>A dot at the top left is a Banker pair, and at the bottom right a Player pair.</source><translation>左上角的圆点表示庄对，右下角的圆点表示闲对。</translation></message>
<message><source>A double can be rescued, for the loss of the first stake</source><translation>加倍后可撤回加注，但输掉原注</translation></message>
<message><source>A gold diamond is a natural.</source><translation>金色菱形表示天牌。</translation></message>
<message><source>A hard 12 to 16 wins if your main hand wins. 6-6, 7-7, 8-8 and blackjack win at once.</source><translation>硬12至16点在主注获胜时赢。6-6、7-7、8-8和黑杰克立即获胜。</translation></message>
<message><source>A limit can be tightened, but not eased</source><translation>限额只能收紧，不能放宽</translation></message>
<message><source>A limit lasts until you cash out. You can tighten it, but not ease it.</source><translation>限额在您结算前一直有效，只能收紧，不能放宽。</translation></message>
<message><source>A note or ticket is still in the validator</source><translation>纸币器中仍有纸币或票券</translation></message>
<message><source>A number pays {odds}</source><translation>单号赔率 {odds}</translation></message>
<message><source>A ring for each win, and a new column whenever the other side wins.</source><translation>每赢一局画一个圈，换另一方获胜时另起一列。</translation></message>
<message><source>A round is in play</source><translation>本局正在进行</translation></message>
<message><source>A straight beats a flush</source><translation>顺子大于同花</translation></message>
<message><source>A streak that has no room to go down turns right, as a dragon tail.</source><translation>连胜无法再向下时便向右拐，称为长龙。</translation></message>
<message><source>A supervisor adjusted your credit by {amount}</source><translation>主管将您的余额调整了 {amount}</translation></message>
<message><source>A supervisor corrected a card.</source><translation>主管更正了一张牌。</translation></message>
<message><source>A supervisor is checking a card. Your bet stands.</source><translation>主管正在核对一张牌。您的投注仍然有效。</translation></message>
<message><source>A tie at {n}</source><translation>{n}点和局</translation></message>
<message><source>A tie is a green stroke across the ring before it, with a number if there were several.</source><translation>和局是画在前一个圈上的绿色斜线，连续多次则标出次数。</translation></message>
<message><source>A tie. Go to war?</source><translation>平局。是否开战？</translation></message>
<message><source>Aces are high</source><translation>A最大</translation></message>
<message><source>Aces cannot be split</source><translation>A不能分牌</translation></message>
<message><source>Added once, if you and another seat each have {amount} or more on Fortune.</source><translation>您和另一座位的富贵注均达到{amount}时，加赔一次。</translation></message>
<message><source>Adults only. Please play responsibly.</source><translation>仅限成年人。请理性博彩。</translation></message>
<message><source>After a shuffle one card is shown, and as many more are burnt as it counts: ten for a ten or a face card.</source><translation>洗牌后先亮一张牌，再按其点数销牌；10和花牌销十张。</translation></message>
<message><source>An attendant has been called.</source><translation>已呼叫服务员。</translation></message>
<message><source>An attendant is on the way.</source><translation>服务员马上就到。</translation></message>
<message><source>An attendant must print that ticket</source><translation>该票券须由服务员打印</translation></message>
<message><source>Ante</source><translation>底注</translation></message>
<message><source>Ante Bonus</source><translation>底注奖金</translation></message>
<message><source>Ask the dealer to buy in</source><translation>请向荷官买入筹码</translation></message>
<message><source>Attendant</source><translation>服务员</translation></message>
<message><source>Autoplay always stands</source><translation>自动操作总是停牌</translation></message>
<message><source>Autoplay decided for you.</source><translation>已为您自动操作。</translation></message>
<message><source>Autoplay hits up to hard 11 and soft 16</source><translation>自动操作在硬11点或软16点及以下时要牌</translation></message>
<message><source>B</source><translation>庄</translation></message>
<message><source>BET</source><translation>投注</translation></message>
<message><source>BET, ALL TABLES</source><translation>各桌总投注</translation></message>
<message><source>BIG WIN</source><translation>大奖</translation></message>
<message><source>BLACKJACK</source><translation>黑杰克</translation></message>
<message><source>BUST</source><translation>爆牌</translation></message>
<message><source>Back</source><translation>返回</translation></message>
<message><source>Banker</source><translation>庄家</translation></message>
<message><source>Banker Pair</source><translation>庄对</translation></message>
<message><source>Banker wins</source><translation>庄赢</translation></message>
<message><source>Banker wins with 6</source><translation>庄6点赢</translation></message>
<message><source>Banker wins, {high} over {low}</source><translation>庄赢，{high}点对{low}点</translation></message>
<message><source>Banker's third card</source><translation>庄家补牌规则</translation></message>
<message><source>Bead plate</source><translation>珠盘路</translation></message>
<message><source>Beat the dealer's three cards. Fold, or match your ante to play. If the dealer has less than queen high, the ante wins and the play bet comes back.</source><translation>用三张牌胜过庄家。可弃牌，或下与底注等额的跟注。庄家不足Q高牌时，底注获胜，跟注退回。</translation></message>
<message><source>Best play</source><translation>最佳选择</translation></message>
<message><source>Best wins of the last round</source><translation>上一局最高派彩</translation></message>
<message><source>Best: {wager}</source><translation>最佳：{wager}</translation></message>
<message><source>Bet now</source><translation>请下注</translation></message>
<message><source>Bet on which of two hands, Player or Banker, ends nearer to 9. An ace counts 1, and a ten or a face card 0. Only the last digit of a total counts, so 7 and 8 make 5.</source><translation>押闲或庄哪一方更接近9点。A算1点，10和花牌算0点。总点数只取个位，例如7加8为5点。</translation></message>
<message><source>Bet placed</source><translation>已下注</translation></message>
<message><source>Bet {amount}</source><translation>投注 {amount}</translation></message>
<message><source>Bets and limits</source><translation>投注与限额</translation></message>
<message><source>Betting</source><translation>下注</translation></message>
<message><source>Betting has closed</source><translation>已停止下注</translation></message>
<message><source>Betting is not open</source><translation>现在不能下注</translation></message>
<message><source>Betting will open in a moment</source><translation>即将开始下注</translation></message>
<message><source>Betting will open when the live video is back.</source><translation>直播恢复后即可下注。</translation></message>
<message><source>Big eye boy</source><translation>大眼仔</translation></message>
<message><source>Big eye boy, small road and cockroach pig</source><translation>大眼仔、小路和曱甴路</translation></message>
<message><source>Big road</source><translation>大路</translation></message>
<message><source>Black</source><translation>黑</translation></message>
<message><source>Blackjack</source><translation>黑杰克</translation></message>
<message><source>Blackjack pays {odds}</source><translation>黑杰克赔率 {odds}</translation></message>
<message><source>Blind</source><translation>盲注</translation></message>
<message><source>Block</source><translation>拦截</translation></message>
<message><source>Blue</source><translation>蓝</translation></message>
<message><source>Bonus 21</source><translation>21点奖金</translation></message>
<message><source>Both have {hand}</source><translation>双方均为{hand}</translation></message>
<message><source>Broke even</source><translation>不输不赢</translation></message>
<message><source>Burn card</source><translation>销牌</translation></message>
<message><source>Bust {n}</source><translation>爆牌 {n}</translation></message>
<message><source>Buster Blackjack</source><translation>庄家爆牌注</translation></message>
<message><source>Buttons on the left are free. Those on the right stake or give up money.</source><translation>左侧按钮不花钱；右侧按钮会追加或放弃投注。</translation></message>
<message><source>CREDIT</source><translation>余额</translation></message>
<message><source>Call an attendant</source><translation>呼叫服务员</translation></message>
<message><source>Called</source><translation>已呼叫</translation></message>
<message><source>Cards chosen: {n} of {wanted}</source><translation>已选{n}张，共需{wanted}张</translation></message>
<message><source>Cards to burn after the one shown: {n}</source><translation>亮牌后销牌{n}张</translation></message>
<message><source>Cash out</source><translation>结算</translation></message>
<message><source>Charlie</source><translation>查理</translation></message>
<message><source>Check</source><translation>过牌</translation></message>
<message><source>Choose 1 to 4 neighbours, then touch a number on it: that number and each neighbour get a chip.</source><translation>先选1至4个邻号，再点跑道上的数字：该数字及每个邻号各下一枚筹码。</translation></message>
<message><source>Choose a chip, then touch a spot.</source><translation>先选筹码，再点下注区。</translation></message>
<message><source>Clear</source><translation>清除</translation></message>
<message><source>Close</source><translation>关闭</translation></message>
<message><source>Cockroach pig</source><translation>曱甴路</translation></message>
<message><source>Col {n}</source><translation>{n}列</translation></message>
<message><source>Cold</source><translation>冷号</translation></message>
<message><source>Column</source><translation>直列</translation></message>
<message><source>Common cards</source><translation>公共牌</translation></message>
<message><source>Community</source><translation>公共牌</translation></message>
<message><source>Community cards</source><translation>公共牌</translation></message>
<message><source>Connecting to live video…</source><translation>正在连接直播…</translation></message>
<message><source>Connecting to the table…</source><translation>正在连接牌桌…</translation></message>
<message><source>Connection lost. Reconnecting…</source><translation>连接中断，正在重连…</translation></message>
<message><source>Corner</source><translation>角注</translation></message>
<message><source>DECIDE: {seconds} s</source><translation>请决定：{seconds}秒</translation></message>
<message><source>DOES NOT QUALIFY</source><translation>牌不够大</translation></message>
<message><source>Dealer</source><translation>庄家</translation></message>
<message><source>Dealer has {a} and {b}</source><translation>庄家为{a}和{b}</translation></message>
<message><source>Dealer hits soft 17</source><translation>庄家软17点要牌</translation></message>
<message><source>Dealer needs a pair to open</source><translation>庄家至少需要一对</translation></message>
<message><source>Dealer plays with queen high</source><translation>庄家至少需要Q高牌</translation></message>
<message><source>Dealer stands on soft 17</source><translation>庄家软17点停牌</translation></message>
<message><source>Dealer wins with {hand}</source><translation>庄家以{hand}获胜</translation></message>
<message><source>Dealer {name}</source><translation>荷官 {name}</translation></message>
<message><source>Dealer's five cards</source><translation>庄家后手</translation></message>
<message><source>Dealer's two cards</source><translation>庄家前手</translation></message>
<message><source>Deck: four colours</source><translation>牌面：四色</translation></message>
<message><source>Deck: two colours</source><translation>牌面：双色</translation></message>
<message><source>Decks: {n}</source><translation>牌副数：{n}</translation></message>
<message><source>Decline</source><translation>不买</translation></message>
<message><source>Double</source><translation>加倍</translation></message>
<message><source>Double on any number of cards</source><translation>任意张数均可加倍</translation></message>
<message><source>Double on hard {totals} only</source><translation>仅硬{totals}点可加倍</translation></message>
<message><source>Double on two cards only</source><translation>仅两张牌时可加倍</translation></message>
<message><source>Double the bet</source><translation>投注加倍</translation></message>
<message><source>Dozen</source><translation>打注</translation></message>
<message><source>Each hand gets two cards, and fixed rules decide any third. You only choose your bets.</source><translation>双方各发两张牌，是否补第三张由固定规则决定。您只需下注。</translation></message>
<message><source>Each new card goes to everyone who asked for one. If you did not, it passes you by.</source><translation>每张新牌会发给所有要牌的玩家。没有要牌则与您无关。</translation></message>
<message><source>Enlarge the live video</source><translation>放大直播画面</translation></message>
<message><source>Enter</source><translation>确定</translation></message>
<message><source>Enter 1 to 1440 minutes.</source><translation>请输入1至1440分钟。</translation></message>
<message><source>Enter an amount, such as 50.</source><translation>请输入金额，例如50。</translation></message>
<message><source>Envy</source><translation>同喜奖</translation></message>
<message><source>Even</source><translation>双</translation></message>
<message><source>Even money</source><translation>先赔一倍</translation></message>
<message><source>Every stake has been returned. Place your bets.</source><translation>所有投注已退回。请下注。</translation></message>
<message><source>Everyone has the same cards, and their own bets and decisions.</source><translation>所有人的牌相同，但各自下注、各自决定。</translation></message>
<message><source>FOLDED</source><translation>已弃牌</translation></message>
<message><source>Face-down card</source><translation>暗牌</translation></message>
<message><source>Favourite bets</source><translation>常用投注</translation></message>
<message><source>First raise</source><translation>第一次加注</translation></message>
<message><source>Fold</source><translation>弃牌</translation></message>
<message><source>Forget</source><translation>删除</translation></message>
<message><source>Fortune</source><translation>富贵注</translation></message>
<message><source>Foul: the two-card hand ({a}) would beat the five-card hand ({b})</source><translation>摆牌无效：前手（{a}）大于后手（{b}）</translation></message>
<message><source>Foul: the two-card hand needs two cards, not {card} twice</source><translation>犯规：两张牌的一手需要两张牌，不能重复选 {card}</translation></message>
<message><source>Foul: the two-card hand needs two cards, not {n}</source><translation>犯规：两张牌的一手需要两张牌，而不是 {n} 张</translation></message>
<message><source>Get closer to 21 than the dealer, without going over. An ace is 1 or 11, and a face card is 10.</source><translation>比庄家更接近21点，但不能超过。A算1或11点，人头牌算10点。</translation></message>
<message><source>Go to war</source><translation>开战</translation></message>
<message><source>Good to know</source><translation>须知</translation></message>
<message><source>HAND PAY</source><translation>人工派彩</translation></message>
<message><source>HUGE WIN</source><translation>超级大奖</translation></message>
<message><source>Hand pay: an attendant is on the way</source><translation>人工派彩：服务员马上就到</translation></message>
<message><source>Hand {n}</source><translation>第{n}手</translation></message>
<message><source>Help</source><translation>帮助</translation></message>
<message><source>Higher card wins</source><translation>牌大者胜</translation></message>
<message><source>Hints: off</source><translation>提示：关</translation></message>
<message><source>Hints: on</source><translation>提示：开</translation></message>
<message><source>Hit</source><translation>要牌</translation></message>
<message><source>Hot</source><translation>热号</translation></message>
<message><source>House way</source><translation>按庄规摆牌</translation></message>
<message><source>How many minutes from now you can go on betting.</source><translation>从现在起还可下注多少分钟。</translation></message>
<message><source>How to play</source><translation>玩法说明</translation></message>
<message><source>I have it</source><translation>已收好</translation></message>
<message><source>If Player stood, Banker draws on 0 to 5. If Player drew, Banker draws:</source><translation>闲家未补牌时，庄家0至5点补牌。闲家补牌后，庄家：</translation></message>
<message><source>If time runs out: {action}</source><translation>超时将自动：{action}</translation></message>
<message><source>In play</source><translation>进行中</translation></message>
<message><source>Insert a note or a ticket</source><translation>请放入纸币或票券</translation></message>
<message><source>Insurance</source><translation>保险</translation></message>
<message><source>Insurance pays 2 to 1</source><translation>保险赔率 1赔2</translation></message>
<message><source>Insure</source><translation>买保险</translation></message>
<message><source>It comes out of your credit.</source><translation>将从您的余额中扣除。</translation></message>
<message><source>It could not be printed. Please call an attendant before you close this.</source><translation>无法打印。关闭前请先呼叫服务员。</translation></message>
<message><source>JACKPOT</source><translation>头奖</translation></message>
<message><source>Joker</source><translation>百搭牌</translation></message>
<message><source>Keep its number to yourself: it pays whoever has it.</source><translation>请勿泄露号码：持号者即可兑现。</translation></message>
<message><source>Keeps your favourite bets, to place again with one touch.</source><translation>保存您的常用投注，点一下即可再次下注。</translation></message>
<message><source>LIVE</source><translation>直播</translation></message>
<message><source>LOSE</source><translation>输</translation></message>
<message><source>LOW</source><translation>前手</translation></message>
<message><source>Language</source><translation>语言</translation></message>
<message><source>Last hand of the shoe.</source><translation>本靴最后一局。</translation></message>
<message><source>Last round</source><translation>上一局</translation></message>
<message><source>Last round before the table closes.</source><translation>关桌前的最后一局。</translation></message>
<message><source>Last round's best</source><translation>上局最高派彩</translation></message>
<message><source>Last round: {amount}</source><translation>上一局：{amount}</translation></message>
<message><source>Layout</source><translation>台面</translation></message>
<message><source>Limits</source><translation>限额</translation></message>
<message><source>Line</source><translation>线注</translation></message>
<message><source>Live video has stopped</source><translation>直播已中断</translation></message>
<message><source>Loss limit</source><translation>亏损限额</translation></message>
<message><source>Low</source><translation>前手</translation></message>
<message><source>Lower section</source><translation>下区</translation></message>
<message><source>Lucky Lucky</source><translation>幸运幸运</translation></message>
<message><source>Lucky Stiff</source><translation>幸运僵手</translation></message>
<message><source>Main</source><translation>主注</translation></message>
<message><source>Make the best five cards from your two and the five community cards. The ante brings an equal blind. If the dealer has less than a pair, the ante comes back.</source><translation>用您的两张牌和五张公共牌组成最好的五张。底注须配等额盲注。庄家不足一对时，底注退回。</translation></message>
<message><source>Make your best five cards</source><translation>组成最好的五张牌</translation></message>
<message><source>Match Down Card</source><translation>对暗牌</translation></message>
<message><source>Match Up Card</source><translation>对明牌</translation></message>
<message><source>Menu</source><translation>菜单</translation></message>
<message><source>Motion: full</source><translation>动画：完整</translation></message>
<message><source>Motion: reduced</source><translation>动画：减少</translation></message>
<message><source>My last rounds</source><translation>我的最近牌局</translation></message>
<message><source>My limits</source><translation>我的限额</translation></message>
<message><source>Mystery card</source><translation>神秘牌</translation></message>
<message><source>Natural</source><translation>天牌</translation></message>
<message><source>Natural {n}</source><translation>天牌{n}点</translation></message>
<message><source>Needs updating</source><translation>需要更新</translation></message>
<message><source>Neighbours</source><translation>邻号</translation></message>
<message><source>Neighbours on each side: {n}</source><translation>每侧邻号：{n}个</translation></message>
<message><source>Net</source><translation>净额</translation></message>
<message><source>Next round</source><translation>问路</translation></message>
<message><source>No bet is placed.</source><translation>尚未下注。</translation></message>
<message><source>No commission</source><translation>免佣</translation></message>
<message><source>No dealer blackjack.</source><translation>庄家没有黑杰克。</translation></message>
<message><source>No double after a split</source><translation>分牌后不能加倍</translation></message>
<message><source>No entry in mid-shoe; you can bet after the next shuffle</source><translation>中途不可加入，洗牌后即可下注</translation></message>
<message><source>No hole card</source><translation>无暗牌</translation></message>
<message><source>No live video</source><translation>暂无直播</translation></message>
<message><source>No more bets</source><translation>停止下注</translation></message>
<message><source>No more than {n} hands</source><translation>最多{n}手</translation></message>
<message><source>No surrender against an ace</source><translation>庄家明牌为A时不能投降</translation></message>
<message><source>None yet</source><translation>暂无</translation></message>
<message><source>Not chosen</source><translation>未选的牌</translation></message>
<message><source>Not enough credit: that needs {amount}</source><translation>余额不足：需要{amount}</translation></message>
<message><source>Not enough credit: these bets need {amount}</source><translation>余额不足：这些投注需要{amount}</translation></message>
<message><source>Note accepted: {amount}</source><translation>已收纸币：{amount}</translation></message>
<message><source>Notes and tickets cannot be taken just now</source><translation>暂时无法接收纸币和票券</translation></message>
<message><source>Odd</source><translation>单</translation></message>
<message><source>On a tie, go to war or surrender half</source><translation>平局时可开战，或投降输一半</translation></message>
<message><source>One card is drawn from 0, 00 and 1 to 36. Touch a number, an edge or a corner to bet on the numbers there.</source><translation>从0、00和1至36中抽出一张牌。点按数字、边线或交角，即可押注相应的数字。</translation></message>
<message><source>Only aces can be split</source><translation>只有A可以分牌</translation></message>
<message><source>Only notes in {currency} are taken</source><translation>只接收{currency}纸币</translation></message>
<message><source>Or ask the dealer to buy in.</source><translation>或向荷官买入筹码。</translation></message>
<message><source>Other bets</source><translation>其他投注</translation></message>
<message><source>Other payouts</source><translation>其他赔率</translation></message>
<message><source>Otherwise Player draws on 0 to 5, and stands on 6 or 7.</source><translation>否则闲家0至5点补牌，6点或7点不补。</translation></message>
<message><source>Outside bets lose on 0 and 00</source><translation>开0或00时外围注皆输</translation></message>
<message><source>P</source><translation>闲</translation></message>
<message><source>PROGRESSIVE</source><translation>累积奖池</translation></message>
<message><source>PUSH</source><translation>和局</translation></message>
<message><source>Page down</source><translation>下一页</translation></message>
<message><source>Page up</source><translation>上一页</translation></message>
<message><source>Paid on the best five of your cards and the dealer's.</source><translation>按您和庄家的牌中最好的五张派彩。</translation></message>
<message><source>Paid on your first two cards and the dealer's up card.</source><translation>按您的前两张牌和庄家明牌派彩。</translation></message>
<message><source>Paid on your first two cards, if the dealer shows 2 to 7. At most your main bet.</source><translation>庄家明牌为2至7时，按您的前两张牌派彩。不得超过主注。</translation></message>
<message><source>Paid on your own hand, whatever the dealer has.</source><translation>只按您自己的牌派彩，与庄家无关。</translation></message>
<message><source>Paid on your two cards and the flop. Seats share the meter, and the stake is not returned.</source><translation>按您的两张牌和翻牌派彩。奖池由各座位平分，本金不退。</translation></message>
<message><source>Pair Plus</source><translation>对子以上</translation></message>
<message><source>Passed</source><translation>未要</translation></message>
<message><source>Payouts</source><translation>赔率</translation></message>
<message><source>Place a bet first</source><translation>请先下注</translation></message>
<message><source>Place your bets</source><translation>请下注</translation></message>
<message><source>Play</source><translation>跟注</translation></message>
<message><source>Play has stopped</source><translation>游戏已停止</translation></message>
<message><source>Player</source><translation>闲家</translation></message>
<message><source>Player Pair</source><translation>闲对</translation></message>
<message><source>Player and Banker bets push on a tie</source><translation>和局时退回庄、闲注</translation></message>
<message><source>Player wins</source><translation>闲赢</translation></message>
<message><source>Player wins with {hand}</source><translation>闲家以{hand}获胜</translation></message>
<message><source>Player wins, {high} over {low}</source><translation>闲赢，{high}点对{low}点</translation></message>
<message><source>Please take your ticket</source><translation>请取走票券</translation></message>
<message><source>Printing your ticket…</source><translation>正在打印票券…</translation></message>
<message><source>Progressive</source><translation>累积奖注</translation></message>
<message><source>Push</source><translation>和</translation></message>
<message><source>Raise</source><translation>加注</translation></message>
<message><source>Raise once: 4× or 3×, then 2×, then 1×</source><translation>只能加注一次：先4×或3×，再2×，后1×</translation></message>
<message><source>Raise the Roof</source><translation>爆顶注</translation></message>
<message><source>Raise the Roof: raise or check?</source><translation>爆顶注：加注还是过牌？</translation></message>
<message><source>Reading your note or ticket…</source><translation>正在识别纸币或票券…</translation></message>
<message><source>Ready</source><translation>就绪</translation></message>
<message><source>Ready to set.</source><translation>可以确认摆牌。</translation></message>
<message><source>Ready to set. The house would make the same hands.</source><translation>可以确认摆牌，与庄规摆法相同。</translation></message>
<message><source>Real cards, and a real dealer.</source><translation>真牌实发，真人荷官。</translation></message>
<message><source>Rebet</source><translation>重复下注</translation></message>
<message><source>Recent player hands</source><translation>闲家近期牌型</translation></message>
<message><source>Recent results</source><translation>最近结果</translation></message>
<message><source>Recent, newest first</source><translation>最近结果，最新在前</translation></message>
<message><source>Red</source><translation>红</translation></message>
<message><source>Red marks are round, or rise to the right. Blue marks are diamonds, or fall to the right.</source><translation>红色标记为圆形或向右上斜；蓝色标记为菱形或向右下斜。</translation></message>
<message><source>Red means that the pattern repeats, and blue that it breaks. Neither means Banker or Player.</source><translation>红色表示规律重复，蓝色表示规律中断，并不代表庄或闲。</translation></message>
<message><source>Redeem a ticket</source><translation>兑换票券</translation></message>
<message><source>Remove</source><translation>移除</translation></message>
<message><source>Rescue</source><translation>撤回加倍</translation></message>
<message><source>Roof raise</source><translation>爆顶加注</translation></message>
<message><source>Round {n}</source><translation>第{n}局</translation></message>
<message><source>Rounds</source><translation>局数</translation></message>
<message><source>Rounds counted: {n}</source><translation>已统计{n}局</translation></message>
<message><source>Rules of this table</source><translation>本桌规则</translation></message>
<message><source>SESSION</source><translation>本次输赢</translation></message>
<message><source>SURRENDER</source><translation>投降</translation></message>
<message><source>Save the bet that is on the felt, to place it again. It is kept until you cash out.</source><translation>保存台面上的投注，以便再次下注。结算前一直保留。</translation></message>
<message><source>Save this bet</source><translation>保存此投注</translation></message>
<message><source>Saved</source><translation>常用</translation></message>
<message><source>Says that you have finished betting. The deal starts when everyone has.</source><translation>表示您已下注完毕。所有人就绪后即发牌。</translation></message>
<message><source>Scan the ticket, or enter its number.</source><translation>请扫描票券或输入号码。</translation></message>
<message><source>Seat {n}</source><translation>{n}号座</translation></message>
<message><source>Second raise</source><translation>第二次加注</translation></message>
<message><source>Sending…</source><translation>正在发送…</translation></message>
<message><source>Set hand</source><translation>确认摆牌</translation></message>
<message><source>Settings</source><translation>设置</translation></message>
<message><source>Side wagers are closed until the next shuffle</source><translation>下次洗牌前不接受边注</translation></message>
<message><source>Six Card Bonus</source><translation>六张牌奖金</translation></message>
<message><source>Small road</source><translation>小路</translation></message>
<message><source>Soft {n}</source><translation>软{n}</translation></message>
<message><source>Sound: off</source><translation>声音：关</translation></message>
<message><source>Sound: on</source><translation>声音：开</translation></message>
<message><source>Split</source><translation>分牌</translation></message>
<message><source>Split aces get one card each</source><translation>分开的A各补一张牌</translation></message>
<message><source>Split bet</source><translation>分注</translation></message>
<message><source>Split seven cards into a hand of five and a weaker hand of two. Winning only one is a push. The joker is an ace, or completes a straight or flush.</source><translation>把七张牌分成五张的后手和较小的两张前手。只赢一手为和局。百搭牌当作A，或用来凑顺子、同花。</translation></message>
<message><source>Split to {n} hands</source><translation>最多可分成{n}手</translation></message>
<message><source>Split two cards of equal value only</source><translation>只有两张点数相同的牌可以分牌</translation></message>
<message><source>Stand</source><translation>停牌</translation></message>
<message><source>Straight 2 Flush</source><translation>顺子同花注</translation></message>
<message><source>Straight up</source><translation>单号注</translation></message>
<message><source>Street</source><translation>街注</translation></message>
<message><source>Suited 7-7-7 against a 7 adds {low}, or {high} on a bet from {bet}. Every other seat gets {envy}.</source><translation>庄家明牌为7时，同花7-7-7加赔{low}；投注达{bet}则加赔{high}。其他座位各得{envy}。</translation></message>
<message><source>Super Sevens</source><translation>超级七</translation></message>
<message><source>Surrender</source><translation>投降</translation></message>
<message><source>Surrender on the first two cards only</source><translation>仅前两张牌时可投降</translation></message>
<message><source>Surrender on the first two cards, for half of the stake</source><translation>前两张牌时可投降，输掉一半投注</translation></message>
<message><source>T</source><translation>和</translation></message>
<message><source>TABLE LIMITS</source><translation>本桌限额</translation></message>
<message><source>THREE WAY ACTION: a number and the two on each side of it</source><translation>三向注：一个数字及其两侧各两个数字</translation></message>
<message><source>TIE</source><translation>平局</translation></message>
<message><source>Table {n}</source><translation>{n}号桌</translation></message>
<message><source>Table {table}, round {n}</source><translation>{table}号桌，第{n}局</translation></message>
<message><source>Take the ticket</source><translation>领取票券</translation></message>
<message><source>Take the ticket that is in the printer, and yours will follow</source><translation>请先取走打印机中的票券，随后将打印您的票券</translation></message>
<message><source>Tens or better pay on the ante and each raise</source><translation>一对10及以上，底注和每次加注均获派彩</translation></message>
<message><source>That amount is not taken</source><translation>不接受该金额</translation></message>
<message><source>That bet would pass the table's payout limit for one round</source><translation>该投注将超过本桌单局派彩上限</translation></message>
<message><source>That came too late</source><translation>已超过时限</translation></message>
<message><source>That cannot be done now</source><translation>现在无法进行此操作</translation></message>
<message><source>That could not be read; please try it again</source><translation>无法识别，请重试</translation></message>
<message><source>That decision came too late</source><translation>该决定已超时</translation></message>
<message><source>That has already been done</source><translation>此操作已完成</translation></message>
<message><source>That is not offered</source><translation>不提供此选项</translation></message>
<message><source>That is over the limit</source><translation>已超过限额</translation></message>
<message><source>That is under the minimum</source><translation>低于最低限额</translation></message>
<message><source>That kind of note is not taken here</source><translation>不接收此类纸币</translation></message>
<message><source>That needs an attendant</source><translation>此操作需要服务员协助</translation></message>
<message><source>That needs another bet first</source><translation>须先下另一项投注</translation></message>
<message><source>That ticket expired on {date}</source><translation>该票券已于{date}过期</translation></message>
<message><source>That ticket has been redeemed or has expired, or its number is wrong</source><translation>该票券已兑换、已过期，或号码有误</translation></message>
<message><source>That ticket has been redeemed, or its number is wrong</source><translation>该票券已兑换，或号码有误</translation></message>
<message><source>That ticket is in the validator of seat {seat}</source><translation>该票券在{seat}号座的纸币器中</translation></message>
<message><source>That ticket is not one of ours</source><translation>该票券非本场发出</translation></message>
<message><source>That was not recognised</source><translation>无法识别</translation></message>
<message><source>That was not taken; please try it again</source><translation>未能接收，请重试</translation></message>
<message><source>That was not understood</source><translation>无法理解该请求</translation></message>
<message><source>That would go past the loss limit that you set</source><translation>这将超过您设定的亏损限额</translation></message>
<message><source>The bet is too small to insure</source><translation>投注太小，无法买保险</translation></message>
<message><source>The burn and the cut card</source><translation>销牌与切牌卡</translation></message>
<message><source>The buttons</source><translation>按钮</translation></message>
<message><source>The card reader has stopped. Your bet stands.</source><translation>读牌器已停止。您的投注仍然有效。</translation></message>
<message><source>The deal</source><translation>发牌</translation></message>
<message><source>The dealer does not qualify</source><translation>庄家牌不够大</translation></message>
<message><source>The dealer draws from the first community card that you did not take</source><translation>庄家从您未要的第一张公共牌开始补牌</translation></message>
<message><source>The dealer is burning</source><translation>荷官正在销牌</translation></message>
<message><source>The dealer is checking the cards. Your bet stands.</source><translation>荷官正在核对牌面。您的投注仍然有效。</translation></message>
<message><source>The dealer is dealing</source><translation>荷官正在发牌</translation></message>
<message><source>The dealer is scanning a card again. Your bet stands.</source><translation>荷官正在重新扫描一张牌。您的投注仍然有效。</translation></message>
<message><source>The dealer is shuffling a new shoe</source><translation>荷官正在洗新的一靴牌</translation></message>
<message><source>The dealer is shuffling the discards to finish the round.</source><translation>荷官正在洗弃牌，以完成本局。</translation></message>
<message><source>The dealer shows an ace. Insurance?</source><translation>庄家明牌为A。买保险吗？</translation></message>
<message><source>The dealer's third card is face up</source><translation>庄家的第三张牌为明牌</translation></message>
<message><source>The game</source><translation>游戏</translation></message>
<message><source>The hand does not hold {cards}</source><translation>手牌中没有 {cards}</translation></message>
<message><source>The house way is stronger: {a} and {b}.</source><translation>按庄规摆牌更强：{a}和{b}。</translation></message>
<message><source>The largest note that is taken is {amount}</source><translation>可接收的最大面额为{amount}</translation></message>
<message><source>The last round was void</source><translation>上一局已作废</translation></message>
<message><source>The last ticket has not been printed yet</source><translation>上一张票券尚未打印</translation></message>
<message><source>The marks that those three roads would gain if Player won next, and if Banker did.</source><translation>下一局若开闲或开庄，下三路各会添上的标记。</translation></message>
<message><source>The most that you can lose from now on.</source><translation>从现在起最多可输的金额。</translation></message>
<message><source>The note validator is out of order</source><translation>纸币器故障</translation></message>
<message><source>The oval has the numbers in the order of the wheel.</source><translation>椭圆跑道上的数字按轮盘顺序排列。</translation></message>
<message><source>The players are deciding</source><translation>玩家正在决定</translation></message>
<message><source>The racetrack</source><translation>跑道</translation></message>
<message><source>The roads</source><translation>路单</translation></message>
<message><source>The round is over</source><translation>本局结束</translation></message>
<message><source>The seat has a bet in play</source><translation>该座位有未结算的投注</translation></message>
<message><source>The seat has a hand pay due</source><translation>该座位有待人工派彩</translation></message>
<message><source>The seat has too little credit</source><translation>该座位余额不足</translation></message>
<message><source>The table is held; you will get your full time again</source><translation>牌桌已暂停，您将重新获得完整的时间</translation></message>
<message><source>The table is paused</source><translation>牌桌已暂停</translation></message>
<message><source>The terminal is not connected</source><translation>终端未连接</translation></message>
<message><source>The ticket printer is out of order</source><translation>票券打印机故障</translation></message>
<message><source>The winning number is {n}</source><translation>开出号码：{n}</translation></message>
<message><source>There are none yet.</source><translation>暂无记录。</translation></message>
<message><source>There is no credit to cash out</source><translation>没有可结算的余额</translation></message>
<message><source>There is no credit to cash out.</source><translation>没有可结算的余额。</translation></message>
<message><source>There is no wager {typed}; this table has {wagers}</source><translation>没有 {typed} 这种投注；本桌提供 {wagers}</translation></message>
<message><source>There is no wager {typed}; {advice}</source><translation>没有 {typed} 这种投注；{advice}</translation></message>
<message><source>There is not enough credit</source><translation>余额不足</translation></message>
<message><source>There is nothing to decide</source><translation>当前无需决定</translation></message>
<message><source>They compare the big road's latest column with the one that is one, two or three columns before it.</source><translation>它们分别把大路的最新一列与前面第一、第二、第三列相比较。</translation></message>
<message><source>They record this shoe, and the latest mark on each is highlighted. They cannot predict the next round.</source><translation>路单记录本靴的结果，每条路的最新标记会高亮显示。路单不能预测下一局。</translation></message>
<message><source>This round</source><translation>本局</translation></message>
<message><source>This seat can take no more notes today</source><translation>本座位今日不再接收纸币</translation></message>
<message><source>This seat can take no more notes today; please call an attendant</source><translation>本座位今日不再接收纸币，请呼叫服务员</translation></message>
<message><source>This seat does not take notes or tickets; please call an attendant</source><translation>本座位不接收纸币或票券，请呼叫服务员</translation></message>
<message><source>This seat has already answered</source><translation>此座位已作出选择</translation></message>
<message><source>This table is closed</source><translation>本桌已关闭</translation></message>
<message><source>This terminal is locked</source><translation>终端已锁定</translation></message>
<message><source>This terminal is locked; please call an attendant</source><translation>终端已锁定，请呼叫服务员</translation></message>
<message><source>This terminal needs updating</source><translation>终端需要更新</translation></message>
<message><source>This terminal needs updating to follow this table</source><translation>终端需要更新才能显示本桌</translation></message>
<message><source>This terminal needs updating to show the answer. Please call an attendant.</source><translation>终端需要更新才能显示回复，请呼叫服务员。</translation></message>
<message><source>This terminal's game rules differ from the station's; it needs updating</source><translation>终端的游戏规则与主机不同，需要更新</translation></message>
<message><source>Three Way Action</source><translation>三向注</translation></message>
<message><source>Ticket accepted: {amount}</source><translation>已收票券：{amount}</translation></message>
<message><source>Tie</source><translation>平局</translation></message>
<message><source>Ties go to the dealer</source><translation>牌面相同算庄家赢</translation></message>
<message><source>Ties: {n}</source><translation>和局{n}次</translation></message>
<message><source>Tiger 9</source><translation>老虎9</translation></message>
<message><source>Time limit</source><translation>时间限额</translation></message>
<message><source>Tip the dealer</source><translation>给荷官小费</translation></message>
<message><source>Too many tries. Wait a moment.</source><translation>尝试次数过多，请稍候。</translation></message>
<message><source>Top Line</source><translation>五数注</translation></message>
<message><source>Touch a section inside the oval to put a chip on each of its numbers.</source><translation>点按跑道内的分区，即在该区每个数字上各下一枚筹码。</translation></message>
<message><source>Touch here to go there</source><translation>点此前往</translation></message>
<message><source>Touch it, and then a spot, to take back that one bet.</source><translation>先点此按钮，再点下注区，即可撤回该处的投注。</translation></message>
<message><source>Touch the bet to take back</source><translation>请点选要撤回的投注</translation></message>
<message><source>Touch the two cards for your low hand</source><translation>请点选两张牌作为前手</translation></message>
<message><source>Touch to go back to the table</source><translation>点按返回牌桌</translation></message>
<message><source>Touch to play</source><translation>点按开始</translation></message>
<message><source>Touch {n} cards first</source><translation>请先点选{n}张牌</translation></message>
<message><source>Trips</source><translation>三条注</translation></message>
<message><source>Undo</source><translation>撤销</translation></message>
<message><source>Upcard Luck</source><translation>明牌好运</translation></message>
<message><source>Upcard Luck cannot be more than the main bet</source><translation>明牌好运不得超过主注</translation></message>
<message><source>Upper section</source><translation>上区</translation></message>
<message><source>Void</source><translation>作废</translation></message>
<message><source>WIN</source><translation>赢</translation></message>
<message><source>WON</source><translation>赢额</translation></message>
<message><source>Wait</source><translation>请稍候</translation></message>
<message><source>Waiting for the other players</source><translation>正在等待其他玩家</translation></message>
<message><source>Waiting for the station…</source><translation>正在等待主机…</translation></message>
<message><source>War</source><translation>战注</translation></message>
<message><source>When the cut card comes out, that round is finished and one more is dealt.</source><translation>切牌卡出现后，打完当局，再发最后一局。</translation></message>
<message><source>Win both hands</source><translation>两手都赢才算赢</translation></message>
<message><source>Win with {n} cards and no bust</source><translation>{n}张牌未爆即赢</translation></message>
<message><source>Wins are rounded down to the cent.</source><translation>派彩不足一分的部分舍去。</translation></message>
<message><source>Wins if Banker has the higher total. On a tie the stake comes back.</source><translation>庄家点数较大即赢。和局退回本金。</translation></message>
<message><source>Wins if Banker's first two cards have the same rank. A ten and a king are not a pair.</source><translation>庄家头两张牌成对即赢。10和K不算对子。</translation></message>
<message><source>Wins if Player has the higher total. On a tie the stake comes back.</source><translation>闲家点数较大即赢。和局退回本金。</translation></message>
<message><source>Wins if Player's first two cards have the same rank. A ten and a king are not a pair.</source><translation>闲家头两张牌成对即赢。10和K不算对子。</translation></message>
<message><source>Wins if both hands end on the same total.</source><translation>双方最终点数相同即赢。</translation></message>
<message><source>Wins if the dealer busts.</source><translation>庄家爆牌即赢。</translation></message>
<message><source>Wins if the dealer busts. You can raise it up to five times once you have seen the deal.</source><translation>庄家爆牌即赢。看到发牌后，最多可加注五倍。</translation></message>
<message><source>Wins if the dealer's two-card hand is nine high.</source><translation>庄家前手为9高牌即赢。</translation></message>
<message><source>Wins if the first two cards have the same rank.</source><translation>头两张牌点数相同即赢。</translation></message>
<message><source>Wins if your first two cards match the rank of the dealer's second card.</source><translation>您的前两张牌与庄家第二张牌点数相同即赢。</translation></message>
<message><source>Wins if your first two cards match the rank of the dealer's up card.</source><translation>您的前两张牌与庄家明牌点数相同即赢。</translation></message>
<message><source>Wins with a card that is higher than the dealer's up card, and of its suit.</source><translation>有一张与庄家明牌同花色且更大的牌即赢。</translation></message>
<message><source>Won: {won}. Lost: {lost}.</source><translation>赢{won}注，输{lost}注。</translation></message>
<message><source>YOU WIN</source><translation>您赢了</translation></message>
<message><source>Yes, {action}</source><translation>确认{action}</translation></message>
<message><source>You already have {n}, a strong hand.</source><translation>您已有{n}点，是一手好牌。</translation></message>
<message><source>You and the dealer get one card each. Going to war costs a second stake, and each gets a new card.</source><translation>您和庄家各得一张牌。开战须再下等额投注，双方各得一张新牌。</translation></message>
<message><source>You break even</source><translation>不输不赢</translation></message>
<message><source>You can bet on the next one.</source><translation>您可以在下一局下注。</translation></message>
<message><source>You have a bet in play. Cash out when it has been settled, or take it back.</source><translation>您有投注尚未结束。请等本局结束后再结算，或撤回投注。</translation></message>
<message><source>You have a made hand: {hand}.</source><translation>您已成牌：{hand}。</translation></message>
<message><source>You have hard {n}. Most cards will bust it.</source><translation>您是硬{n}点，再要牌多半会爆。</translation></message>
<message><source>You have hard {n}. One card can bust it.</source><translation>您是硬{n}点，再要一张就可能爆牌。</translation></message>
<message><source>You have not played a round yet.</source><translation>您还没有玩过一局。</translation></message>
<message><source>You have only {n}. No card can bust it.</source><translation>您只有{n}点，再要一张不会爆牌。</translation></message>
<message><source>You have reached the loss limit that you set</source><translation>已到您设定的亏损限额</translation></message>
<message><source>You have reached the time limit that you set</source><translation>已到您设定的时间限额</translation></message>
<message><source>You lose {amount}</source><translation>您输了 {amount}</translation></message>
<message><source>You win {amount}</source><translation>您赢了 {amount}</translation></message>
<message><source>Your 21 always wins</source><translation>您的21点必胜</translation></message>
<message><source>Your bet</source><translation>您的投注</translation></message>
<message><source>Your bet of {amount} stands.</source><translation>您{amount}的投注仍然有效。</translation></message>
<message><source>Your bet stands, and autoplay decides for you.</source><translation>您的投注仍然有效，将为您自动操作。</translation></message>
<message><source>Your bet stands.</source><translation>您的投注仍然有效。</translation></message>
<message><source>Your card</source><translation>您的牌</translation></message>
<message><source>Your credit is on ticket {serial}.</source><translation>您的余额已存入{serial}号票券。</translation></message>
<message><source>Your credit is safe. You can cash out.</source><translation>您的余额安全无误，可以结算。</translation></message>
<message><source>Your credit of {amount} goes onto a ticket.</source><translation>您的余额{amount}将转为票券。</translation></message>
<message><source>Your five cards</source><translation>您的后手</translation></message>
<message><source>Your hand</source><translation>您的牌</translation></message>
<message><source>Your hand already wins, so a raise cannot lose.</source><translation>您的牌已经获胜，加注不会输。</translation></message>
<message><source>Your last chips were not placed</source><translation>您最后放的筹码未能下注</translation></message>
<message><source>Your last play: {action}</source><translation>您的上一步：{action}</translation></message>
<message><source>Your limit is set.</source><translation>限额已设定。</translation></message>
<message><source>Your limit leaves you {amount} to bet.</source><translation>按您的限额，还可下注{amount}。</translation></message>
<message><source>Your money</source><translation>资金</translation></message>
<message><source>Your money is safe, on ticket {serial}. An attendant has been called.</source><translation>您的款项已安全存入{serial}号票券。已呼叫服务员。</translation></message>
<message><source>Your note or ticket must be checked</source><translation>您的纸币或票券需要核查</translation></message>
<message><source>Your seat</source><translation>座位</translation></message>
<message><source>Your three cards and two common cards make a poker hand. You can raise by your ante before each common card is turned.</source><translation>您的三张牌和两张公共牌组成一手牌。每张公共牌翻开前，可加注一份底注。</translation></message>
<message><source>Your ticket</source><translation>您的票券</translation></message>
<message><source>Your ticket may not have printed</source><translation>您的票券可能未打印</translation></message>
<message><source>Your turn</source><translation>轮到您了</translation></message>
<message><source>Your two cards</source><translation>您的前手</translation></message>
<message><source>Your way</source><translation>自行摆牌</translation></message>
<message><source>Yours</source><translation>已要</translation></message>
<message><source>a tie</source><translation>平局</translation></message>
<message><source>ace</source><translation>A</translation></message>
<message><source>ace and jack of spades</source><translation>黑桃A和黑桃J</translation></message>
<message><source>aces</source><translation>A</translation></message>
<message><source>another seat has Super Sevens</source><translation>其他座位得到超级七</translation></message>
<message><source>any 19</source><translation>任意19点</translation></message>
<message><source>any 20</source><translation>任意20点</translation></message>
<message><source>banker</source><translation>庄</translation></message>
<message><source>black</source><translation>黑</translation></message>
<message><source>blackjack</source><translation>黑杰克</translation></message>
<message><source>both blackjack</source><translation>双方都是黑杰克</translation></message>
<message><source>both hands lose</source><translation>两手皆输</translation></message>
<message><source>both hands win</source><translation>两手皆赢</translation></message>
<message><source>bust</source><translation>爆牌</translation></message>
<message><source>bust on a 6</source><translation>补6爆牌</translation></message>
<message><source>bust on a 7</source><translation>补7爆牌</translation></message>
<message><source>bust on a 9, 10 or face</source><translation>补9、10或人头牌爆牌</translation></message>
<message><source>bust on an 8</source><translation>补8爆牌</translation></message>
<message><source>bust with 3 cards</source><translation>3张牌爆牌</translation></message>
<message><source>bust with 4 cards</source><translation>4张牌爆牌</translation></message>
<message><source>bust with 5 cards</source><translation>5张牌爆牌</translation></message>
<message><source>bust with 6 cards</source><translation>6张牌爆牌</translation></message>
<message><source>bust with 7 cards</source><translation>7张牌爆牌</translation></message>
<message><source>bust with 8 or more cards</source><translation>8张及以上爆牌</translation></message>
<message><source>bust, with no raise</source><translation>爆牌，未加注</translation></message>
<message><source>clubs</source><translation>梅花</translation></message>
<message><source>dealer blackjack</source><translation>庄家黑杰克</translation></message>
<message><source>dealer bust</source><translation>庄家爆牌</translation></message>
<message><source>dealer does not qualify</source><translation>庄家牌不够大</translation></message>
<message><source>dealer {a}</source><translation>庄家{a}点</translation></message>
<message><source>dealer's nine high</source><translation>庄家9高牌</translation></message>
<message><source>diamonds</source><translation>方块</translation></message>
<message><source>double rescued</source><translation>已撤回加倍</translation></message>
<message><source>eight</source><translation>8</translation></message>
<message><source>eights</source><translation>8</translation></message>
<message><source>equal hands</source><translation>牌面相同</translation></message>
<message><source>even money</source><translation>先赔一倍</translation></message>
<message><source>five</source><translation>5</translation></message>
<message><source>five aces</source><translation>五条A</translation></message>
<message><source>five-card 21</source><translation>五张21点</translation></message>
<message><source>fives</source><translation>5</translation></message>
<message><source>flush</source><translation>同花</translation></message>
<message><source>flush block</source><translation>同花拦截</translation></message>
<message><source>folded</source><translation>已弃牌</translation></message>
<message><source>four</source><translation>4</translation></message>
<message><source>four of a kind</source><translation>四条</translation></message>
<message><source>fours</source><translation>4</translation></message>
<message><source>full house</source><translation>葫芦</translation></message>
<message><source>green</source><translation>绿</translation></message>
<message><source>hearts</source><translation>红桃</translation></message>
<message><source>jack</source><translation>J</translation></message>
<message><source>jacks</source><translation>J</translation></message>
<message><source>king</source><translation>K</translation></message>
<message><source>kings</source><translation>K</translation></message>
<message><source>lose {amount}</source><translation>输 {amount}</translation></message>
<message><source>loses to the dealer's {a}</source><translation>输给庄家的{a}</translation></message>
<message><source>mixed 6-7-8</source><translation>杂色6-7-8</translation></message>
<message><source>mixed 7-7-7</source><translation>杂色7-7-7</translation></message>
<message><source>name four numbers that meet at a corner, as in corner:1-2-4-5</source><translation>请选交于一角的四个号码，例如 corner:1-2-4-5</translation></message>
<message><source>name one number from 0, 00 and 1 to 36, as in straight:17</source><translation>请从 0、00 和 1 至 36 中选一个号码，例如 straight:17</translation></message>
<message><source>name one number from 0, 00 and 1 to 36, as in three_way:17</source><translation>请从 0、00 和 1 至 36 中选一个号码，例如 three_way:17</translation></message>
<message><source>name the six numbers of two rows that touch, as in line:1-2-3-4-5-6</source><translation>请选相邻两行的六个号码，例如 line:1-2-3-4-5-6</translation></message>
<message><source>name the three numbers of a row, as in street:1-2-3</source><translation>请选同一行的三个号码，例如 street:1-2-3</translation></message>
<message><source>name two numbers that touch, as in split:17-20</source><translation>请选两个相邻的号码，例如 split:17-20</translation></message>
<message><source>next to the number</source><translation>紧邻该数字</translation></message>
<message><source>nine</source><translation>9</translation></message>
<message><source>nines</source><translation>9</translation></message>
<message><source>no dealer blackjack</source><translation>庄家没有黑杰克</translation></message>
<message><source>no pair</source><translation>无对子</translation></message>
<message><source>no tie</source><translation>非平局</translation></message>
<message><source>no win</source><translation>未中</translation></message>
<message><source>normal block</source><translation>普通拦截</translation></message>
<message><source>on 0, 1 or 2, always</source><translation>0、1或2点：必须补牌</translation></message>
<message><source>on 3, unless Player's third card was an 8</source><translation>3点：闲家第三张不是8则补牌</translation></message>
<message><source>on 4, if that card was 2 to 7</source><translation>4点：该牌为2至7则补牌</translation></message>
<message><source>on 5, if that card was 4 to 7</source><translation>5点：该牌为4至7则补牌</translation></message>
<message><source>on 6, if that card was 6 or 7</source><translation>6点：该牌为6或7则补牌</translation></message>
<message><source>on 7, never</source><translation>7点：不补牌</translation></message>
<message><source>on the number</source><translation>正中该数字</translation></message>
<message><source>one hand each</source><translation>各赢一手</translation></message>
<message><source>one suited match</source><translation>一张同花相同</translation></message>
<message><source>one unsuited match</source><translation>一张异花相同</translation></message>
<message><source>pair</source><translation>一对</translation></message>
<message><source>pair block</source><translation>对子拦截</translation></message>
<message><source>pair of tens or better</source><translation>一对10及以上</translation></message>
<message><source>pair of {a}</source><translation>一对{a}</translation></message>
<message><source>pays {odds}</source><translation>{odds}</translation></message>
<message><source>player</source><translation>闲</translation></message>
<message><source>push</source><translation>和局</translation></message>
<message><source>queen</source><translation>Q</translation></message>
<message><source>queens</source><translation>Q</translation></message>
<message><source>red</source><translation>红</translation></message>
<message><source>royal flush</source><translation>皇家同花顺</translation></message>
<message><source>royal flush and suited K-Q</source><translation>皇家同花顺加同花K-Q</translation></message>
<message><source>second tie</source><translation>再次平局</translation></message>
<message><source>seven</source><translation>7</translation></message>
<message><source>seven-card straight flush</source><translation>七张同花顺</translation></message>
<message><source>seven-card straight flush, joker</source><translation>七张同花顺，含百搭</translation></message>
<message><source>sevens</source><translation>7</translation></message>
<message><source>six</source><translation>6</translation></message>
<message><source>six-card 21</source><translation>六张21点</translation></message>
<message><source>sixes</source><translation>6</translation></message>
<message><source>spades</source><translation>黑桃</translation></message>
<message><source>spades 6-7-8</source><translation>黑桃6-7-8</translation></message>
<message><source>spades 7-7-7</source><translation>黑桃7-7-7</translation></message>
<message><source>stiff hand</source><translation>僵手</translation></message>
<message><source>stiff hand wins</source><translation>僵手获胜</translation></message>
<message><source>stiff pair</source><translation>僵手对子</translation></message>
<message><source>straight</source><translation>顺子</translation></message>
<message><source>straight flush</source><translation>同花顺</translation></message>
<message><source>suited 21</source><translation>同花21点</translation></message>
<message><source>suited 4-5-6-7</source><translation>同花4-5-6-7</translation></message>
<message><source>suited 6-7-8</source><translation>同花6-7-8</translation></message>
<message><source>suited 7-7-7</source><translation>同花7-7-7</translation></message>
<message><source>suited 7-7-7 against a 7</source><translation>同花7-7-7对庄家7</translation></message>
<message><source>suited and unsuited match</source><translation>同花、异花各一张相同</translation></message>
<message><source>surrendered</source><translation>已投降</translation></message>
<message><source>take {amount}</source><translation>得 {amount}</translation></message>
<message><source>ten</source><translation>10</translation></message>
<message><source>tens</source><translation>10</translation></message>
<message><source>the dealer's two cards are not nine high</source><translation>庄家前手不是9高牌</translation></message>
<message><source>the meter</source><translation>整个奖池</translation></message>
<message><source>three</source><translation>3</translation></message>
<message><source>three of a kind</source><translation>三条</translation></message>
<message><source>threes</source><translation>3</translation></message>
<message><source>tie</source><translation>平局</translation></message>
<message><source>tie on the first cards</source><translation>首轮平局</translation></message>
<message><source>two</source><translation>2</translation></message>
<message><source>two from the number</source><translation>与该数字隔一位</translation></message>
<message><source>two pair</source><translation>两对</translation></message>
<message><source>two suited matches</source><translation>两张同花相同</translation></message>
<message><source>two unsuited matches</source><translation>两张异花相同</translation></message>
<message><source>twos</source><translation>2</translation></message>
<message><source>ultimate block</source><translation>终极拦截</translation></message>
<message><source>unsuited 21</source><translation>杂色21点</translation></message>
<message><source>unsuited 4-5-6-7</source><translation>杂色4-5-6-7</translation></message>
<message><source>unsuited 6-7-8</source><translation>杂色6-7-8</translation></message>
<message><source>unsuited 7-7-7</source><translation>杂色7-7-7</translation></message>
<message><source>up to {amount}</source><translation>最多{amount}</translation></message>
<message><source>up to {odds}</source><translation>最高{odds}</translation></message>
<message><source>use column:1, column:2 or column:3</source><translation>请使用 column:1、column:2 或 column:3</translation></message>
<message><source>use dozen:1, dozen:2 or dozen:3</source><translation>请使用 dozen:1、dozen:2 或 dozen:3</translation></message>
<message><source>war lost</source><translation>战败</translation></message>
<message><source>war won</source><translation>战胜</translation></message>
<message><source>{action} for less</source><translation>少量{action}</translation></message>
<message><source>{action}: are you sure?</source><translation>确定要{action}吗？</translation></message>
<message><source>{amount} accepted</source><translation>已接受 {amount}</translation></message>
<message><source>{amount} set aside</source><translation>已预留{amount}</translation></message>
<message><source>{amount} set aside to play on</source><translation>已预留{amount}用于跟注</translation></message>
<message><source>{amount} was added to your credit.</source><translation>{amount}已加入您的余额。</translation></message>
<message><source>{amount} went to the dealer. Thank you.</source><translation>荷官已收到{amount}，谢谢。</translation></message>
<message><source>{a} against {b}</source><translation>{a}点对{b}点</translation></message>
<message><source>{a} beats the dealer</source><translation>{a}胜过庄家</translation></message>
<message><source>{a} beats {b}</source><translation>{a}胜{b}</translation></message>
<message><source>{a} does not pay</source><translation>{a}不派彩</translation></message>
<message><source>{a} high</source><translation>{a}高牌</translation></message>
<message><source>{a} is not covered</source><translation>未押中{a}</translation></message>
<message><source>{a} loses to {b}</source><translation>{a}负于{b}</translation></message>
<message><source>{a} {b}</source><translation>{a} {b}</translation></message>
<message><source>{a}, {b}</source><translation>{a}，{b}</translation></message>
<message><source>{card} showing</source><translation>明牌{card}</translation></message>
<message><source>{kind}, {a} and {b}</source><translation>{kind}，{a}和{b}</translation></message>
<message><source>{kind}, {a} over {b}</source><translation>{kind}，{a}带{b}</translation></message>
<message><source>{kind}, {a} to {b}</source><translation>{kind}，{a}至{b}</translation></message>
<message><source>{number} and {n} on each side</source><translation>{number}及两侧各{n}个</translation></message>
<message><source>{n} more</source><translation>另{n}项</translation></message>
<message><source>{n}% commission on Banker wins</source><translation>庄赢抽水{n}%</translation></message>
<message><source>{n}% of it</source><translation>奖池的{n}%</translation></message>
<message><source>{odds}; with 6, {less}</source><translation>{odds}；6点{less}</translation></message>
<message><source>{outcome}: {times} of {n}</source><translation>{outcome}：{n}局中{times}次</translation></message>
<message><source>{rank} of {suit}</source><translation>{suit}{rank}</translation></message>
<message><source>{table} is waiting for your decision</source><translation>{table}正在等您决定</translation></message>
<message><source>{typed} is not offered; choose from {actions}</source><translation>不能选择 {typed}；请从 {actions} 中选择</translation></message>
<message><source>{wager} goes in steps of {amount}</source><translation>{wager}须为{amount}的整数倍</translation></message>
<message><source>{wager} needs a bet on {other}</source><translation>{wager}须先下{other}</translation></message>
<message><source>{wager} pays</source><translation>{wager}赔率</translation></message>
<message><source>{wager} takes no numbers</source><translation>{wager} 不需要号码</translation></message>
<message><source>{wager}, hand {n}</source><translation>{wager}，第{n}手</translation></message>
<message><source>{wager}: the maximum is {amount}</source><translation>{wager}：最高{amount}</translation></message>
<message><source>{wager}: the minimum is {amount}</source><translation>{wager}：最低{amount}</translation></message>
<message><source>{win} to {stake}</source><translation>{stake}赔{win}</translation></message>
</context>
<context>
<name>baccarat</name>
<message><source>Baccarat</source><translation>百家乐</translation></message>
<message><source>Banker</source><translation>庄</translation></message>
<message><source>No commission</source><translation>免佣</translation></message>
<message><source>Player</source><translation>闲</translation></message>
<message><source>Push</source><translation>退回</translation></message>
<message><source>Tie</source><translation>和</translation></message>
<message><source>pair</source><translation>对子</translation></message>
<message><source>push</source><translation>退回本金</translation></message>
<message><source>tie</source><translation>和</translation></message>
</context>
</TS>
