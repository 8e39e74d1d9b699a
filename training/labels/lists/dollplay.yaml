# dollplay: the pie-menu interactions of a social life game (model-written).
types: {person: character, animal: character, character: Doll, tool: item, item: Furnishing, place: Lot, Doll: Clickable, Furnishing: Clickable, Lot: Clickable}
actions:
  GoHere:
    description: "walk or travel to the clicked spot"
    params: {doll: Doll}
    optional: {spot: Clickable}
  RunHere:
    params: {doll: Doll}
    optional: {spot: Clickable}
  HeadHome:
    params: {doll: Doll}
    optional: {spot: Lot}
  LeaveTheLot:
    params: {doll: Doll}
    optional: {spot: Lot}
  TagAlongWith:
    params: {doll: Doll}
    optional: {other: Doll}
  JumpAround:
    params: {doll: Doll}
    optional: {spot: Clickable}
  HaveASeat:
    params: {doll: Doll}
    optional: {spot: Clickable}
  GetUp:
    params: {doll: Doll}
  GoToSleep:
    params: {doll: Doll}
    optional: {spot: Clickable}
  PlayHideAndSeek:
    description: "keep out of sight"
    params: {doll: Doll}
    optional: {spot: Clickable}
  PickThisUp:
    params: {doll: Doll}
    optional: {object: Clickable, spot: Clickable}
  PutThisAway:
    description: "set an object down or store it"
    params: {doll: Doll}
    optional: {object: Clickable, spot: Clickable}
  OpenOrShut:
    params: {doll: Doll}
    optional: {object: Clickable}
  GiveAGift:
    params: {doll: Doll}
    optional: {other: Doll, object: Furnishing}
  ChangeOutfit:
    params: {doll: Doll}
    optional: {object: Furnishing}
  GrabABite:
    params: {doll: Doll}
    optional: {object: Clickable}
  HaveADrink:
    params: {doll: Doll}
    optional: {object: Clickable}
  ServeAMeal:
    description: "cook food or bring it to the table"
    params: {doll: Doll}
    optional: {other: Doll, object: Furnishing}
  DoHandiwork:
    description: "make, sew or repair"
    params: {doll: Doll}
    optional: {object: Furnishing}
  TidyUp:
    params: {doll: Doll}
    optional: {object: Clickable}
  TakeSelfie:
    params: {doll: Doll}
    optional: {other: Doll}
  CheckThisOut:
    description: "look at someone or something"
    params: {doll: Doll}
    optional: {object: Clickable}
  RummageAround:
    params: {doll: Doll}
    optional: {spot: Clickable, object: Clickable}
  EavesdropOn:
    params: {doll: Doll}
    optional: {other: Clickable}
  ThinkItOver:
    params: {doll: Doll}
    optional: {about: Clickable}
  SayHello:
    params: {doll: Doll}
    optional: {other: Doll}
  SayGoodbye:
    params: {doll: Doll}
    optional: {other: Doll}
  ChatWith:
    description: "any remark with no more specific interaction"
    params: {doll: Doll}
    optional: {other: Doll, about: Clickable}
  AskAQuestion:
    params: {doll: Doll}
    optional: {other: Doll}
  AnswerBack:
    params: {doll: Doll}
    optional: {other: Doll}
  ShareTheNews:
    description: "tell a story or explain what happened"
    params: {doll: Doll}
    optional: {other: Doll, about: Clickable}
  CallOutTo:
    params: {doll: Doll}
    optional: {other: Doll}
  WhisperASecret:
    params: {doll: Doll}
    optional: {other: Doll}
  TalkToSelf:
    params: {doll: Doll}
  AskForAFavor:
    description: "request, beg or plead"
    params: {doll: Doll}
    optional: {other: Doll}
  BossAround:
    description: "give an order"
    params: {doll: Doll}
    optional: {other: Doll}
  OfferAdvice:
    params: {doll: Doll}
    optional: {other: Doll}
  InviteOver:
    params: {doll: Doll}
    optional: {other: Doll}
  MakeAPromise:
    params: {doll: Doll}
    optional: {other: Doll}
  AgreeWith:
    params: {doll: Doll}
    optional: {other: Doll}
  TurnDown:
    description: "refuse or contradict"
    params: {doll: Doll}
    optional: {other: Doll}
  SayThanks:
    params: {doll: Doll}
    optional: {other: Doll}
  ApologizeTo:
    params: {doll: Doll}
    optional: {other: Doll}
  PayACompliment:
    params: {doll: Doll}
    optional: {other: Doll}
  BragAboutSelf:
    params: {doll: Doll}
    optional: {other: Doll}
  MakeFunOf:
    params: {doll: Doll}
    optional: {other: Doll}
  TellOff:
    description: "scold, accuse or threaten"
    params: {doll: Doll}
    optional: {other: Doll}
  ComplainAbout:
    params: {doll: Doll}
    optional: {other: Doll, about: Clickable}
  CheerUp:
    description: "comfort someone who is upset"
    params: {doll: Doll}
    optional: {other: Doll}
  GiveAHug:
    params: {doll: Doll}
    optional: {other: Doll}
  GiveAKiss:
    params: {doll: Doll}
    optional: {other: Doll}
  TouchFondly:
    description: "pat, stroke or hold hands"
    params: {doll: Doll}
    optional: {other: Doll}
  ProposeMarriage:
    params: {doll: Doll}
    optional: {other: Doll}
  PickAFight:
    description: "any physical attack"
    params: {doll: Doll}
    optional: {other: Doll, object: Furnishing}
  BurstOutLaughing:
    params: {doll: Doll}
    optional: {about: Clickable}
  SmileAt:
    params: {doll: Doll}
    optional: {other: Doll}
  CryItOut:
    params: {doll: Doll}
  HeaveASigh:
    params: {doll: Doll}
  ThrowATantrum:
    params: {doll: Doll}
    optional: {other: Doll}
  FreakOut:
    description: "scream, tremble or start in fright"
    params: {doll: Doll}
    optional: {about: Clickable}
  ActSurprised:
    params: {doll: Doll}
    optional: {about: Clickable}
  CelebrateGoodNews:
    params: {doll: Doll}
  NodOrBow:
    params: {doll: Doll}
    optional: {other: Doll}
  SingASong:
    params: {doll: Doll}
    optional: {other: Doll}
  DanceItUp:
    params: {doll: Doll}
    optional: {other: Doll}
  PassAway:
    params: {doll: Doll}
  PayTheBills:
    params: {doll: Doll}
